package assay.fuzzer.backend;

import assay.fuzzer.generate.Dice;
import assay.ir.edit.Lists;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Draws the options of {@code llc} for a batch. What the user has fixed is left alone. */
public final class Variants {
    private static final Map<String, List<String>> MACHINES = Map.of(
            "x86_64",
                    List.of(
                            "",
                            "-mcpu=x86-64-v2",
                            "-mcpu=x86-64-v3",
                            "-mcpu=x86-64-v3",
                            "-mcpu=x86-64-v4",
                            "-mcpu=znver3"),
            "aarch64", List.of("", "", "-mattr=+v8.2a,+fullfp16,+lse", "-mattr=+sve2"),
            "riscv64",
                    List.of(
                            "",
                            "-mattr=+m,+a,+f,+d",
                            "-mattr=+m,+a,+f,+d,+zba,+zbb,+zbs",
                            "-mattr=+m,+a,+f,+d,+zba,+zbb,+zbs",
                            "-mattr=+m,+a,+f,+d,+v"),
            "wasm32", List.of("", "-mattr=+simd128"),
            "s390x", List.of("", "-mcpu=z15"),
            "powerpc64le", List.of("", "-mcpu=pwr9", "-mcpu=pwr10"));

    private Variants() {}

    public static List<String> draw(Dice dice, String triple, List<String> given) {
        String architecture = triple.split("-", 2)[0];
        Map<String, String> drawn = new LinkedHashMap<>();
        drawn.put("O\\d", dice.oneOf("-O0", "-O1", "-O2", "-O2", "-O2", "-O3"));
        drawn.put("m(cpu|attr).*", dice.pick(MACHINES.getOrDefault(architecture, List.of(""))));
        // GlobalISel falls back where it has no rule, as it does in a compiler.
        String global = architecture.equals("aarch64") ? "-global-isel -global-isel-abort=0" : "";
        drawn.put("(fast|global)-isel.*", dice.oneOf("", "", "", "", "", "", "-fast-isel", global));
        drawn.put("verify-machineinstrs.*", dice.percent(15) ? "-verify-machineinstrs" : "");
        List<String> arguments = new ArrayList<>();
        drawn.forEach((kind, words) -> {
            if (!words.isEmpty() && given.stream().noneMatch(word -> word.matches("--?" + kind))) {
                arguments.addAll(List.of(words.split(" ")));
            }
        });
        return Lists.concat(arguments, given);
    }
}
