package tools.aqua.turnkey.support;

import java.io.InputStream;
import java.util.function.Function;

/** Does nothing: {@code assay.semantics.smt.NativeLibraries} has loaded Z3 by the time its bindings call this. */
public final class TurnKey {
    private TurnKey() {}

    public static void load(String prefix, Function<String, InputStream> resources) {}
}
