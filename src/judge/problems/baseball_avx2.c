#define VECTOR_BYTES 32
#include "judge/problems/baseball_kernel.h"

void jari_baseball_play_avx2(struct batch *batch)
{
    play_batch(batch);
}
