/* What Godot's debugger and profiler need from C. runtime/debugger/ has the rest. */
#pragma once
#include "engine.h"

extern PyMethodDef debugger_functions[];

extern bool debugger_attached;
void debugger_trace_if_needed(void);

/* As Python is about to run: starts tracing this thread, if there is a breakpoint or a step is under way. */
static inline void debugger_follow(void) {
    if (debugger_attached) debugger_trace_if_needed();
}
