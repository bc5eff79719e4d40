/** Shrinks a program while it stays interesting. Nothing here knows a language or a compiler. */
@NullMarked
package assay.reducer;

import org.jspecify.annotations.NullMarked;
