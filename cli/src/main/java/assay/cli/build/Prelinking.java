package assay.cli.build;

import static java.lang.constant.ConstantDescs.CD_Object;
import static java.lang.constant.ConstantDescs.CD_boolean;
import static java.lang.constant.ConstantDescs.CD_int;

import java.io.IOException;
import java.lang.classfile.ClassBuilder;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassHierarchyResolver;
import java.lang.classfile.ClassModel;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.CodeTransform;
import java.lang.classfile.Label;
import java.lang.classfile.Opcode;
import java.lang.classfile.instruction.InvokeDynamicInstruction;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDesc;
import java.lang.constant.DirectMethodHandleDesc;
import java.lang.constant.MethodTypeDesc;
import java.lang.reflect.AccessFlag;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Rewrites jars in place, for the start-up cache. That holds no class without stack maps, and none of the classes that the
 * JVM spins for a switch on types or for a record's equality, at milliseconds each.
 */
public final class Prelinking {
    private static final ClassFile FILES = ClassFile.of(
            ClassFile.StackMapsOption.GENERATE_STACK_MAPS,
            ClassFile.ClassHierarchyResolverOption.of(
                    ClassHierarchyResolver.ofResourceParsing(ClassLoader.getSystemClassLoader())
                            .cached()));

    private Prelinking() {}

    /** Takes the jars, which must be on the class path as well: copies will do. */
    public static void main(String[] jars) throws IOException {
        for (String jar : jars) {
            try (FileSystem entries = FileSystems.newFileSystem(Path.of(jar));
                    Stream<Path> all = Files.walk(entries.getPath("/"))) {
                for (Path entry : all.filter(one -> one.toString().matches("/(?!META-INF).*\\.class"))
                        .toList()) {
                    Files.write(entry, rewrite(Files.readAllBytes(entry)));
                }
            }
        }
    }

    static byte[] rewrite(byte[] original) {
        ClassModel model = FILES.parse(original);
        boolean isInterface = model.flags().has(AccessFlag.INTERFACE);
        List<Consumer<ClassBuilder>> helpers = new ArrayList<>();
        CodeTransform direct = (code, element) -> {
            if (element instanceof InvokeDynamicInstruction site && body(site) instanceof Consumer<CodeBuilder> body) {
                String name = site.name() + "$" + helpers.size();
                helpers.add(owner -> owner.withMethodBody(
                        name,
                        site.typeSymbol(),
                        ClassFile.ACC_PRIVATE | ClassFile.ACC_STATIC | ClassFile.ACC_SYNTHETIC,
                        body));
                code.invokestatic(model.thisClass().asSymbol(), name, site.typeSymbol(), isInterface);
            } else {
                code.with(element);
            }
        };
        ClassTransform finish = ClassTransform.endHandler(owner -> {
            helpers.forEach(helper -> helper.accept(owner));
            owner.withVersion(Math.max(model.majorVersion(), ClassFile.JAVA_7_VERSION), 0);
        });
        return FILES.transformClass(
                model, ClassTransform.transformingMethodBodies(direct).andThen(finish));
    }

    /** Plain code that does what the site does, or null. */
    private static @Nullable Consumer<CodeBuilder> body(InvokeDynamicInstruction site) {
        List<ConstantDesc> arguments = site.bootstrapArgs();
        String kind = site.bootstrapMethod().owner().displayName() + "." + site.name();
        if (kind.equals("SwitchBootstraps.typeSwitch")) {
            return arguments.stream().allMatch(label -> label instanceof ClassDesc type && !type.isPrimitive())
                    ? code -> typeSwitch(code, arguments)
                    : null;
        }
        List<DirectMethodHandleDesc> fields = arguments.stream()
                .filter(DirectMethodHandleDesc.class::isInstance)
                .map(DirectMethodHandleDesc.class::cast)
                .toList();
        return switch (kind) {
            case "ObjectMethods.hashCode" -> code -> hash(code, fields);
            case "ObjectMethods.equals" -> code -> equality(code, (ClassDesc) arguments.getFirst(), fields);
            default -> null;
        };
    }

    /** The index of the first label, from the one given, that the value is an instance of; -1 for null. */
    private static void typeSwitch(CodeBuilder code, List<ConstantDesc> labels) {
        code.aload(0).ifThen(Opcode.IFNULL, then -> then.loadConstant(-1).ireturn());
        for (int i = 0; i < labels.size(); i++) {
            Label next = code.newLabel();
            code.iload(1)
                    .loadConstant(i)
                    .if_icmpgt(next)
                    .aload(0)
                    .instanceOf((ClassDesc) labels.get(i))
                    .ifeq(next)
                    .loadConstant(i)
                    .ireturn()
                    .labelBinding(next);
        }
        code.loadConstant(labels.size()).ireturn();
    }

    /** The same numbers as the JVM's own, so that a seed gives the same program with or without this. */
    private static void hash(CodeBuilder code, List<DirectMethodHandleDesc> fields) {
        code.loadConstant(0);
        for (DirectMethodHandleDesc field : fields) {
            read(code.loadConstant(31).imul().aload(0), field);
            code.invokestatic(helper(field), "hashCode", MethodTypeDesc.of(CD_int, erased(field)))
                    .iadd();
        }
        code.ireturn();
    }

    private static void equality(CodeBuilder code, ClassDesc record, List<DirectMethodHandleDesc> fields) {
        Label differs = code.newLabel();
        code.aload(1).instanceOf(record).ifeq(differs);
        for (DirectMethodHandleDesc field : fields) {
            read(code.aload(0), field);
            read(code.aload(1).checkcast(record), field);
            ClassDesc type = erased(field);
            if (type.isPrimitive()) {
                code.invokestatic(helper(field), "compare", MethodTypeDesc.of(CD_int, type, type))
                        .ifne(differs);
            } else {
                code.invokestatic(helper(field), "equals", MethodTypeDesc.of(CD_boolean, type, type))
                        .ifeq(differs);
            }
        }
        code.loadConstant(1).ireturn().labelBinding(differs).loadConstant(0).ireturn();
    }

    private static void read(CodeBuilder code, DirectMethodHandleDesc field) {
        code.getfield(field.owner(), field.methodName(), field.invocationType().returnType());
    }

    private static ClassDesc erased(DirectMethodHandleDesc field) {
        ClassDesc type = field.invocationType().returnType();
        return type.isPrimitive() ? type : CD_Object;
    }

    /** The class whose static methods hash and compare values of the field's type. */
    private static ClassDesc helper(DirectMethodHandleDesc field) {
        return ClassDesc.of(
                switch (erased(field).displayName()) {
                    case "Object" -> "java.util.Objects";
                    case "int" -> "java.lang.Integer";
                    case "char" -> "java.lang.Character";
                    case String other ->
                        "java.lang." + other.substring(0, 1).toUpperCase(Locale.ROOT) + other.substring(1);
                });
    }
}
