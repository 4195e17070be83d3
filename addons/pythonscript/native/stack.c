#include "stack.h"

#ifdef _WIN32
#include <windows.h>
#else
#include <pthread.h>
#endif

#define RESERVE (256 * 1024)

static THREAD_LOCAL struct {
    uintptr_t end, limit; /* The stack grows down, through `limit` to `end`. */
    int reserve_users;
} stack;

static void measure(void) {
#if defined(_WIN32)
    ULONG_PTR end, start;
    GetCurrentThreadStackLimits(&end, &start);
    size_t size = start - end;
#elif defined(__APPLE__)
    size_t size = pthread_get_stacksize_np(pthread_self());
    char *end = (char *)pthread_get_stackaddr_np(pthread_self()) - size;
#else
    pthread_attr_t attributes;
    void *end = NULL;
    size_t size = RESERVE;
    if (!pthread_getattr_np(pthread_self(), &attributes)) {
        pthread_attr_getstack(&attributes, &end, &size);
        pthread_attr_destroy(&attributes);
    }
#endif
    stack.end = (uintptr_t)end;
    stack.limit = stack.end + (size / 4 < RESERVE ? size / 4 : RESERVE);
}

bool stack_has_room(void) {
    char here;
    if (!stack.limit) measure();
    if ((uintptr_t)&here > stack.limit || (uintptr_t)&here < stack.end || stack.reserve_users) return true;
    PyErr_SetString(PyExc_RecursionError, "maximum recursion depth exceeded: the engine's stack is full");
    return false;
}

void stack_use_reserve(bool use) { stack.reserve_users += use ? 1 : -1; }
