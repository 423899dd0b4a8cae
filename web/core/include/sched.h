/* WASI cannot be asked about processors. There is one. */
#ifndef JARI_WEB_SCHED_H
#define JARI_WEB_SCHED_H

typedef int cpu_set_t;

#define sched_getaffinity(process, size, cpus) (*(cpus) = 1, 0)
#define CPU_COUNT(cpus) (*(cpus))

#endif
