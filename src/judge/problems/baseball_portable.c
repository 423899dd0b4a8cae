#include "judge/problems/baseball_kernel.h"

void jari_baseball_play_portable(struct batch *batch)
{
    play_batch(batch);
}
