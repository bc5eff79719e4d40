package assay.fuzzer.validate;

import assay.fuzzer.Retyping;
import assay.ir.edit.Extractor;
import assay.ir.llvm.IrModule;
import assay.ir.llvm.Type;
import assay.ir.llvm.Value;
import assay.ir.text.ParseException;
import assay.ir.text.Parser;
import assay.ir.text.Printer;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * Carries a proof from its own integer width, that of the source's first integer that is no boolean, to another.
 * Multiples of that width scale with it. A constant carries if it is small, the width or one less, or the least or
 * greatest signed value.
 */
public final class Widths extends Retyping {

    private Widths(int from, int to) {
        super(from, to);
    }

    /** Throws {@link InputException} if a proof cannot be carried at all. */
    public static List<Work> steps(String file, IrModule module, Selection selection, List<Integer> widths) {
        List<Work> steps = new ArrayList<>();
        Comparison.pairs(module, selection).forEach((before, after) -> {
            int from = ownWidth(Comparison.definition(file, module, before));
            if (from == 0) {
                throw new InputException(
                        file + ": @" + before + " has no integer wider than i1 whose width could change");
            }
            IrModule proof = Extractor.extract(
                    module,
                    List.of(before, Comparison.definition(file, module, after).name()));
            Selection pair = new Selection(Set.of(), before, after, selection.bothWays(), selection.strict());
            for (int width : widths) {
                Origin origin = new Origin(file, null, 0, 0, width);
                try {
                    IrModule carried = Parser.parse(Printer.print(new Widths(from, width).module(proof)), file);
                    steps.addAll(new Comparison(origin, carried, carried, pair).byPrefix());
                } catch (Refusal refusal) {
                    throw new InputException(file + ": --widths cannot carry " + refusal.getMessage());
                } catch (Misfit | ParseException misfit) {
                    String reason = misfit instanceof ParseException illTyped
                            ? illTyped.reason()
                            : String.valueOf(misfit.getMessage());
                    steps.add(
                            desk -> desk.report(new Result(origin, before, Answer.of(Status.UNSUPPORTED, reason), 0)));
                }
            }
        });
        return steps;
    }

    @Override
    protected Value.Int constant(Value.Int number) {
        int old = number.type().bits();
        Type.Int type = new Type.Int(bits(old));
        BigInteger signed = number.signed();
        if (signed.abs().compareTo(BigInteger.ONE) <= 0) {
            return new Value.Int(type, signed);
        }
        if (signed.bitLength() == old - 1 && signed.bitCount() == old - 1) {
            BigInteger sign = BigInteger.ONE.shiftLeft(type.bits() - 1);
            return new Value.Int(type, signed.signum() < 0 ? sign : sign.subtract(BigInteger.ONE));
        }
        long small = signed.bitLength() < Integer.SIZE ? signed.longValue() : Integer.MAX_VALUE;
        for (int width : List.of(old, from)) {
            if (small == width || small == width - 1) {
                return Value.integer(type, bits(width) + small - width);
            }
        }
        if (Math.abs(small) >= from - 1) {
            throw new Refusal("the constant " + Printer.print(number)
                    + ", which may or may not depend on the width; compute it, or make it an argument");
        }
        if (signed.bitLength() + (small < 0 ? 1 : 0) > type.bits()) {
            throw new Misfit("the constant " + small + " does not fit");
        }
        return Value.integer(type, small);
    }
}
