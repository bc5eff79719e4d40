package assay.fuzzer.mutate;

import assay.ir.edit.Intrinsics;
import assay.ir.edit.Lists;
import assay.ir.llvm.BinaryOp;
import assay.ir.llvm.CastOp;
import assay.ir.llvm.Operation;
import java.util.List;
import java.util.stream.Stream;

/** Operations that take the same operands, so that one may stand in for another. */
final class Families {
    static final List<BinaryOp> INTEGER =
            Stream.of(BinaryOp.values()).filter(op -> !op.isFloating()).toList();
    static final List<BinaryOp> FLOATING = List.of(BinaryOp.FADD, BinaryOp.FSUB, BinaryOp.FMUL, BinaryOp.FDIV);

    static final List<List<BinaryOp>> CLOSE = List.of(
            List.of(BinaryOp.ADD, BinaryOp.SUB, BinaryOp.OR, BinaryOp.XOR),
            List.of(BinaryOp.AND, BinaryOp.OR, BinaryOp.XOR),
            List.of(BinaryOp.SHL, BinaryOp.LSHR, BinaryOp.ASHR),
            List.of(BinaryOp.SHL, BinaryOp.MUL),
            List.of(BinaryOp.UDIV, BinaryOp.SDIV, BinaryOp.UREM, BinaryOp.SREM),
            FLOATING);

    static final List<List<CastOp>> CASTS = List.of(
            List.of(CastOp.ZEXT, CastOp.SEXT),
            List.of(CastOp.UITOFP, CastOp.SITOFP),
            List.of(CastOp.FPTOUI, CastOp.FPTOSI));

    /** Each is overloaded on one type, and takes any value for any argument but a last flag. */
    private static final List<List<String>> INTRINSICS = Stream.of(
                    "smin smax umin umax",
                    "sadd.sat uadd.sat ssub.sat usub.sat",
                    "sshl.sat ushl.sat",
                    "sadd.with.overflow uadd.with.overflow ssub.with.overflow usub.with.overflow smul.with.overflow umul.with.overflow",
                    "ctlz cttz",
                    "abs",
                    "ctpop bitreverse",
                    "fshl fshr",
                    "minnum maxnum minimum maximum copysign",
                    "fabs floor ceil trunc rint round sqrt",
                    "fma fmuladd")
            .map(names -> Lists.map(List.of(names.split(" ")), name -> "llvm." + name))
            .toList();

    private Families() {}

    /** The family of the intrinsic that is called; empty for any other operation. */
    static List<String> intrinsics(Operation operation) {
        String name =
                operation instanceof Operation.Call call && Intrinsics.called(call.site()) instanceof String called
                        ? Intrinsics.baseName(called)
                        : "";
        return INTRINSICS.stream()
                .filter(family -> family.contains(name))
                .findFirst()
                .orElse(List.of());
    }

    static boolean endsInFlag(Operation operation) {
        List<String> family = intrinsics(operation);
        return family.contains("llvm.ctlz") || family.contains("llvm.abs");
    }
}
