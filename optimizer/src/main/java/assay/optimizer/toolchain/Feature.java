package assay.optimizer.toolchain;

import assay.optimizer.Compiler;
import assay.optimizer.process.Limits;
import assay.optimizer.process.ProcessResult;
import assay.optimizer.process.Processes;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** A part of the IR that some releases or forks lack, with a snippet that uses it. */
public enum Feature {
    POISON(body("add i8 %x, poison")),
    FREEZE(body("freeze i8 %x")),
    DISJOINT(body("or disjoint i8 %x, 1")),
    NNEG(body("zext nneg i8 %x to i16")),
    TRUNC_FLAGS(body("trunc nuw nsw i8 %x to i4")),
    SAMESIGN(body("icmp samesign ult i8 %x, 1")),
    /** LLVM 13 reads {@code ptr}, but its allocas still have typed pointers. */
    OPAQUE_POINTERS(body("alloca i8\nstore i8 %x, ptr %y")),
    GEP_FLAGS(body("getelementptr nusw nuw i8, ptr null, i8 %x")),
    PTRTOADDR(body("ptrtoaddr ptr null to i64")),
    NOUNDEF(header("(i8 noundef %x)")),
    RANGE_ATTRIBUTE(header("(i8 range(i8 1, 5) %x)")),
    CAPTURES(header("(ptr captures(none) %p)")),
    INITIALIZES(header("(ptr initializes((0, 1)) %p)")),
    TYPED_BYVAL(header("(i8* byval(i8) %p)")),
    MEMORY_EFFECTS(header("() memory(none)")),
    WILLRETURN(header("() willreturn nofree nosync")),
    /** Came with assume bundles, which older releases accept but ignore. */
    MUSTPROGRESS(header("() mustprogress")),
    SATURATING("declare i8 @llvm.sadd.sat.i8(i8, i8)"),
    SATURATING_SHIFTS("declare i8 @llvm.sshl.sat.i8(i8, i8)"),
    FIXED_POINT("declare i8 @llvm.udiv.fix.sat.i8(i8, i8, i32)"),
    FUNNEL_SHIFTS("declare i8 @llvm.fshl.i8(i8, i8, i8)"),
    MIN_MAX("declare i8 @llvm.smax.i8(i8, i8)"),
    THREE_WAY("declare i8 @llvm.scmp.i8.i8(i8, i8)"),
    REDUCTIONS("declare i8 @llvm.vector.reduce.add.v2i8(<2 x i8>)"),
    PTRMASK("declare i8* @llvm.ptrmask.p0i8.i64(i8*, i64)"),
    FNEG(body("fneg half 1.0\n%z = select nnan i1 true, half %y, half %y")),
    BFLOAT(body("uitofp i8 %x to bfloat")),
    NOFPCLASS(header("(half nofpclass(nan) %x)")),
    FLOAT_CLASSES("declare i1 @llvm.is.fpclass.f16(half, i32)"),
    GPU_SPACES("declare i1 @llvm.amdgcn.is.shared(i8*)"),
    VECTOR_OVERFLOW("declare {<2 x i8>, <2 x i1>} @llvm.sadd.with.overflow.v2i8(<2 x i8>, <2 x i8>)\n"
            + body("call {<2 x i8>, <2 x i1>} @llvm.sadd.with.overflow.v2i8(<2 x i8> undef, <2 x i8> undef)")),
    /** Memory intrinsics with no alignment operand. */
    MEMORY_INTRINSICS(
            "declare void @llvm.memset.p0i8.i64(i8*, i8, i64, i1)\n"
                    + "define void @NAME(i8* %p) {\ncall void @llvm.memset.p0i8.i64(i8* %p, i8 0, i64 1, i1 false)\nret void\n}");

    private final String snippet;

    Feature(String snippet) {
        this.snippet = snippet.replace("NAME", name()) + "\n";
    }

    /** The features that this LLVM accepts with no special option. */
    public static Set<Feature> probe(Toolchain toolchain) {
        List<Feature> all = List.of(values());
        Set<Feature> accepted = EnumSet.noneOf(Feature.class);
        accepted.addAll(
                accepts(toolchain, all)
                        ? all
                        : all.parallelStream()
                                .filter(one -> accepts(toolchain, List.of(one)))
                                .toList());
        return accepted;
    }

    private static boolean accepts(Toolchain toolchain, List<Feature> features) {
        String module = features.stream().map(feature -> feature.snippet).collect(Collectors.joining());
        ProcessResult result = Processes.run(Compiler.verifier(toolchain).command(), module, Limits.DEFAULT);
        // An unknown intrinsic passes for an ordinary function, but only a known one is given attributes.
        return result.succeeded()
                && result.out().lines().noneMatch(line -> line.startsWith("declare") && !line.contains("#"));
    }

    private static String body(String instruction) {
        return "define void @NAME(i8 %x) {\n%y = " + instruction + "\nret void\n}";
    }

    private static String header(String rest) {
        return "define void @NAME" + rest + " {\nret void\n}";
    }
}
