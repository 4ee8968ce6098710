#include "editor/files/tied_process.h"

#if defined(Q_OS_LINUX)
#include <csignal>
#include <sys/prctl.h>
#elif defined(Q_OS_WIN)
#include <memory>
#include <windows.h>
#endif

namespace duskline::editor {

void tieToEditor([[maybe_unused]] QProcess& process) {
#if defined(Q_OS_LINUX)
    process.setChildProcessModifier([] { prctl(PR_SET_PDEATHSIG, SIGTERM); });
#elif defined(Q_OS_WIN)
    const std::shared_ptr<void> job(CreateJobObjectW(nullptr, nullptr), CloseHandle);
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
    SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits);
    QObject::connect(&process, &QProcess::started, &process, [job, &process] {
        const std::shared_ptr<void> child(
            OpenProcess(PROCESS_SET_QUOTA | PROCESS_TERMINATE, FALSE, DWORD(process.processId())),
            CloseHandle);
        AssignProcessToJobObject(job.get(), child.get());
    });
#endif
}

} // namespace duskline::editor
