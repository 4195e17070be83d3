/* What Zig needs of ntdll.dll and Wine 8's lacks. machine.py has zig.exe import this library in its place. */
#include <windows.h>
#include <winternl.h>

#define NOT_IMPLEMENTED ((NTSTATUS)0xC0000002)
#define FILE_LOCK_CONFLICT ((NTSTATUS)0xC0000054)
#define LOCK_NOT_GRANTED ((NTSTATUS)0xC0000055)
#define WINES(function) ((__typeof__(&function))(void *)GetProcAddress(GetModuleHandleW(L"ntdll.dll"), #function))

/* Wine's refuses a status block, and has another status than Windows' for a lock that is taken. */
NTSTATUS NTAPI NtLockFile(HANDLE file, HANDLE event, void *apc, void *context, IO_STATUS_BLOCK *status, void *offset,
                          void *length, ULONG *key, BOOLEAN dont_wait, BOOLEAN exclusive) {
    NTSTATUS result = WINES(NtLockFile)(file, event, apc, context, NULL, offset, length, NULL, dont_wait, exclusive);
    return result == FILE_LOCK_CONFLICT ? LOCK_NOT_GRANTED : result;
}

NTSTATUS NTAPI NtUnlockFile(HANDLE file, IO_STATUS_BLOCK *status, void *offset, void *length, ULONG *key) {
    return WINES(NtUnlockFile)(file, NULL, offset, length, NULL);
}

/* With Windows' own answer to a request that it does not know, Zig renames and deletes in the older way. */
NTSTATUS NTAPI NtSetInformationFile(HANDLE file, IO_STATUS_BLOCK *status, void *data, ULONG size, FILE_INFORMATION_CLASS kind) {
    NTSTATUS result = WINES(NtSetInformationFile)(file, status, data, size, kind);
    return result == NOT_IMPLEMENTED ? (NTSTATUS)STATUS_INVALID_PARAMETER : result;
}
