package assay.fuzzer.generate;

import static java.util.Objects.requireNonNull;

import assay.ir.llvm.Type;
import assay.optimizer.toolchain.Feature;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A triple and data layout to generate for, with what the generator must know of its address spaces. */
enum Platform {
    PLAIN(null, null, 0, Map.of(0, 64)),
    X86_64("x86_64-unknown-linux-gnu", "e-m:e-i64:64-f80:128-n8:16:32:64-S128", 0, Map.of(0, 64)),
    BIG_ENDIAN_32(null, "E-p:32:32-i64:64-n32", 0, Map.of(0, 32)),
    /** Spaces whose meaning no one has told LLVM. */
    SPACES(null, "e-p:64:64-p1:64:64-p2:32:32-i64:64-n32:64", 0, Map.of(0, 64, 1, 64, 2, 32)),
    AMDGPU(
            "amdgcn-amd-amdhsa",
            "e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-i64:64-n32:64-S32-A5",
            5,
            Map.of(0, 64, 1, 64, 3, 32, 5, 32)),
    NVPTX("nvptx64-nvidia-cuda", "e-i64:64-i128:128-v16:16-v32:32-n16:32:64", 0, Map.of(0, 64, 1, 64, 3, 64, 5, 64));

    final @Nullable String triple;
    final @Nullable String layout;
    final int stackSpace;

    @SuppressWarnings("ImmutableEnumChecker") // Map.of is immutable.
    private final Map<Integer, Integer> pointerBits;

    Platform(@Nullable String triple, @Nullable String layout, int stackSpace, Map<Integer, Integer> pointerBits) {
        this.triple = triple;
        this.layout = layout;
        this.stackSpace = stackSpace;
        this.pointerBits = pointerBits;
    }

    static Platform draw(Dice dice, Set<Feature> features) {
        return features.contains(Feature.GPU_SPACES) && dice.percent(30)
                ? dice.oneOf(AMDGPU, AMDGPU, NVPTX, SPACES)
                : dice.oneOf(PLAIN, PLAIN, X86_64, X86_64, BIG_ENDIAN_32);
    }

    List<Integer> spaces() {
        return pointerBits.keySet().stream().sorted().toList();
    }

    Type.Int indexType(int space) {
        return new Type.Int(requireNonNull(pointerBits.get(space)));
    }

    /** The intrinsics that ask which space a flat pointer points into. */
    List<String> spaceTests() {
        return switch (this) {
            case AMDGPU -> List.of("llvm.amdgcn.is.shared", "llvm.amdgcn.is.private");
            case NVPTX -> List.of("llvm.nvvm.isspacep.global", "llvm.nvvm.isspacep.shared", "llvm.nvvm.isspacep.local");
            case PLAIN, X86_64, BIG_ENDIAN_32, SPACES -> List.of();
        };
    }
}
