#define VECTOR_BYTES 32
#include "lineup/baseball_kernel.h"

void jari_baseball_play_avx2(struct batch *batch)
{
    play_batch(batch);
}
