/* WASI has no threads. None can be started, so jari_run_tasks works alone and locks guard nothing.
 */
#ifndef JARI_WEB_PTHREAD_H
#define JARI_WEB_PTHREAD_H

#include <errno.h>

typedef int pthread_t;
typedef int pthread_mutex_t;

#define PTHREAD_MUTEX_INITIALIZER 0
#define pthread_create(thread, attributes, run, argument) ((void)(run), EAGAIN)
#define pthread_join(thread, result) ((void)(thread))
#define pthread_self() 0
#define pthread_equal(a, b) ((a) == (b))
#define pthread_mutex_lock(lock) ((void)(lock))
#define pthread_mutex_unlock(lock) ((void)(lock))

#endif
