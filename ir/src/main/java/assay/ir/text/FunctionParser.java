package assay.ir.text;

import assay.ir.analysis.Verifier;
import assay.ir.llvm.Attribute;
import assay.ir.llvm.Block;
import assay.ir.llvm.Instruction;
import assay.ir.llvm.IrFunction;
import assay.ir.llvm.Metadata;
import assay.ir.llvm.Names;
import assay.ir.llvm.Operation;
import assay.ir.llvm.Property;
import assay.ir.llvm.Type;
import assay.ir.llvm.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Reads one function, from after {@code define} or {@code declare}, and verifies its body. */
final class FunctionParser {
    private final Input in;

    /** Where each instruction starts, in order, so that the verifier's findings have a place. */
    private int[] offsets = new int[32];

    private final List<IrFunction.UseOrder> useOrders = new ArrayList<>();
    private int instructionCount;
    private long nextNumber;

    FunctionParser(Input in) {
        this.in = in;
    }

    IrFunction function(boolean definition) {
        List<Metadata.Attachment> metadata = definition ? List.of() : attachments();
        List<String> qualifiers = GlobalParser.qualifiers(in);
        String convention = AttributeParser.convention(in);
        List<Attribute> resultAttributes = AttributeParser.attributes(in);
        Type result = TypeParser.type(in);
        int nameOffset = in.start;
        String name = in.take(Token.GLOBAL, "the function's name");
        List<IrFunction.Parameter> parameters = new ArrayList<>();
        boolean variadic = parameters(parameters);
        qualifiers.addAll(GlobalParser.qualifiers(in));
        int space = TypeParser.addressSpace(in, in.layout.programSpace());
        List<Attribute> attributes = new ArrayList<>();
        List<Property> properties = new ArrayList<>();
        while (true) {
            Property property = GlobalParser.property(in, name);
            if (property != null) {
                properties.add(property);
            } else if (AttributeParser.atAttribute(in)) {
                attributes.add(AttributeParser.attribute(in));
            } else {
                break;
            }
        }
        IrFunction function = new IrFunction(
                name,
                List.copyOf(qualifiers),
                convention,
                resultAttributes,
                result,
                List.copyOf(parameters),
                variadic,
                space,
                List.copyOf(attributes),
                List.copyOf(properties),
                definition ? attachments() : metadata,
                definition ? body() : List.of(),
                List.copyOf(useOrders));
        Verifier.Problem problem = Verifier.check(function);
        if (problem != null) {
            throw in.errorAt(problem.instruction() < 0 ? nameOffset : locate(problem), problem.message());
        }
        return function;
    }

    /** The end of a {@code uselistorder} directive, from the comma on. */
    static List<Integer> useOrder(Input in) {
        in.expect(',');
        in.expect('{');
        List<Integer> order = new ArrayList<>();
        while (in.hasItem('}', order)) {
            order.add(in.smallNumber(Token.INTEGER));
        }
        return order;
    }

    private int locate(Verifier.Problem problem) {
        int from = offsets[problem.instruction()];
        int to = problem.instruction() + 1 < instructionCount ? offsets[problem.instruction() + 1] : in.previousEnd;
        int found = from;
        for (in.seek(from); in.start < to && found == from; in.advance()) {
            if (in.token == Token.LOCAL && in.text.equals(problem.name())) {
                found = in.start;
            }
        }
        return found;
    }

    private List<Metadata.Attachment> attachments() {
        List<Metadata.Attachment> attachments = new ArrayList<>();
        while (in.token == Token.METADATA_NAME) {
            attachments.add(MetadataParser.attachment(in));
        }
        return List.copyOf(attachments);
    }

    private boolean parameters(List<IrFunction.Parameter> parameters) {
        in.expect('(');
        while (in.hasItem(')', parameters)) {
            if (in.eat("...")) {
                in.expect(')');
                return true;
            }
            parameters.add(new IrFunction.Parameter(
                    TypeParser.valueType(in), AttributeParser.attributes(in), define(Token.LOCAL)));
        }
        return false;
    }

    /** Takes the name that is being defined, or gives out the next number if none is written. */
    private String define(Token kind) {
        if (in.token != kind) {
            return Long.toString(nextNumber++);
        }
        if (!Names.isNumbered(in.text)) {
            String name = in.take(kind, "a name");
            return name.isEmpty() ? Long.toString(nextNumber++) : name;
        }
        int offset = in.start;
        String name = in.text;
        long number = in.smallNumber(kind);
        if (number < nextNumber) {
            throw in.errorAt(offset, "%" + number + " is out of order: the next free number is " + nextNumber);
        }
        nextNumber = number + 1;
        return name;
    }

    private List<Block> body() {
        in.expect('{');
        List<Block> blocks = new ArrayList<>();
        do {
            blocks.add(block());
            while (in.eat("uselistorder")) {
                Value value = ValueParser.typed(in);
                List<Integer> order = useOrder(in);
                if (value instanceof Value.Local local) {
                    useOrders.add(new IrFunction.UseOrder(local, order));
                }
            }
        } while (!in.eat('}'));
        return List.copyOf(blocks);
    }

    private Block block() {
        String label = define(Token.LABEL);
        List<Instruction> instructions = new ArrayList<>();
        do {
            if (!instructions.isEmpty() && (in.token == Token.LABEL || in.sign == '}')) {
                throw in.errorAt(in.start, "the block before this has no terminator");
            }
            instructions.add(instruction());
        } while (!(instructions.getLast().operation() instanceof Operation.Terminator));
        return new Block(label, List.copyOf(instructions));
    }

    private Instruction instruction() {
        List<Instruction.DebugRecord> records = List.of();
        if (in.token == Token.DEBUG_RECORD) {
            records = new ArrayList<>();
            while (in.token == Token.DEBUG_RECORD) {
                records.add(MetadataParser.debugRecord(in));
            }
        }
        int offset = in.start;
        if (instructionCount == offsets.length) {
            offsets = Arrays.copyOf(offsets, 2 * instructionCount);
        }
        offsets[instructionCount++] = offset;
        String name = null;
        if (in.token == Token.LOCAL) {
            name = define(Token.LOCAL);
            in.expect('=');
        }
        Operation operation = OperationParser.instruction(in);
        boolean isVoid = operation.type().equals(Type.VOID);
        if (isVoid && name != null) {
            throw in.errorAt(offset, "this instruction has no result to name");
        }
        if (!isVoid && name == null) {
            name = Long.toString(nextNumber++);
        }
        List<Metadata.Attachment> metadata = List.of();
        if (in.sign == ',') {
            metadata = new ArrayList<>(2);
            while (in.eat(',')) {
                metadata.add(MetadataParser.attachment(in));
            }
        }
        return new Instruction(name, operation, List.copyOf(metadata), List.copyOf(records));
    }
}
