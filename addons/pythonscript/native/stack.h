/* Recursion through the engine fills the C stack long before Python's own limit, if that has been raised. */
#pragma once
#include "engine.h"

#ifdef _MSC_VER
#define THREAD_LOCAL __declspec(thread)
#else
#define THREAD_LOCAL _Thread_local
#endif

/* False, with a RecursionError, if this thread has too little stack left to call the engine. */
bool stack_has_room(void);

/* Reporting that error calls the engine too, from the room that was held back. */
void stack_use_reserve(bool use);
