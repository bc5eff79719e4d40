/** Stands in for the loader that Z3's bindings call by this name. */
@NullMarked
package tools.aqua.turnkey.support;

import org.jspecify.annotations.NullMarked;
