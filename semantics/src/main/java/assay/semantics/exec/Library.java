package assay.semantics.exec;

import assay.ir.llvm.Attribute;
import assay.ir.llvm.IrFunction;
import assay.ir.llvm.Type;
import assay.semantics.libc.Routine;
import assay.semantics.libc.Routines;
import assay.semantics.model.Program;
import assay.semantics.ops.Invocation;
import assay.semantics.state.Run;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Joins calls to the C library's functions. */
public final class Library {
    private static final List<Attribute> PURE = Stream.of(
                    "argmemonly", "nounwind", "willreturn", "nofree", "nosync", "nocallback")
            .<Attribute>map(Attribute.Word::new)
            .toList();

    private Library() {}

    /** Whether LLVM may take a call of this function to be one of the library's. */
    static boolean isKnown(@Nullable IrFunction function, Contract contract) {
        Routine routine = function == null ? null : Routines.find(function.name());
        return function != null
                && (routine == null || routine.fits(function.signature()))
                && !function.isLocal()
                && (!contract.has("nobuiltin") || contract.has("builtin"))
                && Routines.isKnown(function.name());
    }

    /** Whether a function's meaning is long enough that a proof had better not look inside it. */
    public static boolean hasBody(String name) {
        Routine routine = Routines.find(name);
        return routine != null && routine.signature().matches(".*:.*[srw].*");
    }

    /** The meaning of a declared function, or null. */
    static @Nullable Routine find(Run run, IrFunction function, Contract contract) {
        Routine routine = isKnown(function, contract) ? Routines.find(function.name()) : null;
        Program caller = run.world.program(run.side);
        boolean off =
                !contract.has("builtin") && (caller.has("no-builtins") || caller.has("no-builtin-" + function.name()));
        return routine != null && !off ? routine : null;
    }

    /** C gives no meaning to an indeterminate argument, and the LangRef none to these functions. */
    static void doubtIndeterminate(Invocation call) {
        for (int i = 0; i < call.arguments().size(); i++) {
            if (call.type(i) instanceof Type.Int) {
                call.run()
                        .doubtIfIndeterminate(
                                call.scalar(i), "an argument of @" + call.callee() + " may be poison or undef");
            }
        }
    }

    /** What is true of a function, whatever its declaration says. */
    static Contract contract(@Nullable Routine routine) {
        if (routine == null) {
            return Contract.NONE;
        }
        String[] letters = routine.signature().replace(".", "").split(":");
        List<List<Attribute>> parameters = new ArrayList<>();
        for (char letter : letters[1].toCharArray()) {
            List<Attribute> attributes =
                    new ArrayList<>(letter == 'n' ? List.of(new Attribute.Word("noundef")) : List.of());
            if (letter == 's') {
                attributes.add(new Attribute.Sized("dereferenceable", 1));
            }
            if (letter == 's' || letter == 'r') {
                attributes.add(new Attribute.Word("readonly"));
            }
            if ((routine.pure() || !routine.signature().contains("w")) && "srw".indexOf(letter) >= 0) {
                attributes.add(new Attribute.Compound(
                        "captures",
                        letters[0].equals("p") && parameters.isEmpty() ? "ret: address, provenance" : "none"));
            }
            if (letter == 'w' && parameters.isEmpty() && routine.signature().endsWith(".")) {
                attributes.add(new Attribute.Word("noalias"));
            }
            parameters.add(attributes);
        }
        return new Contract(routine.pure() ? PURE : List.of(), List.of(), parameters);
    }
}
