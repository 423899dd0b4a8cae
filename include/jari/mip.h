/* The CBC integer solver, for the calls that take a jari_solver. Link libjari-mip. */
#ifndef JARI_MIP_H
#define JARI_MIP_H

#include <jari/solver.h>

#ifdef __cplusplus
extern "C" {
#endif

/** CBC as a jari_solver. It is constant, and any number of threads may use it at once.
 *
 *  Each program is solved in a child process, which has ended by the time `solve` returns. That
 *  keeps CBC's output, signal handlers and global state away from the caller, and lets it be
 *  stopped at once. If no process can be started, or CBC crashes, the verdict is "stopped". */
JARI_API const jari_solver *jari_cbc(void);

#ifdef __cplusplus
}
#endif
#endif
