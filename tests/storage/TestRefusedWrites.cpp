#include "tests/harness/Harness.h"
#include "tests/storage/Saving.h"

#include <QDir>
#include <QTemporaryDir>

#include <csignal>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace hrd::test;

/// A full disk and missing permissions, made with POSIX limits in a child process.
class TestRefusedWrites : public QObject
{
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_dir;

    [[nodiscard]] DataFolder folder() const { return DataFolder(m_dir->path()); }

    static pid_t inAnotherProcess(const std::function<bool()> &work)
    {
        const pid_t child = fork();
        if (child != 0)
            return child;
        bool worked = false;
        failureOf([&] { worked = work(); });
        _exit(worked ? 0 : 1);
    }

    static bool succeeds(pid_t child)
    {
        int status = -1;
        return waitpid(child, &status, 0) == child && status == 0;
    }

private slots:
    void init() { m_dir = std::make_unique<QTemporaryDir>(); }

    void aFolderThatCannotBeWrittenNamesTheTrueCause()
    {
        const SavedRun saved = soloSave();
        folder().checkWritable();
        QVERIFY(QDir(m_dir->path()).isEmpty());
        const auto allSay = [&](const DataFolder &where, const char *cause) {
            return failureOf([&] { where.checkWritable(); }).contains(cause)
                   && failureOf([&] { where.save(saved); }).contains(cause)
                   && failureOf([&] {
                          where.editProfile([](Profile &profile) { profile.runs = 1; });
                      }).contains(cause);
        };

        QVERIFY(succeeds(inAnotherProcess([&] {
            const rlimit almostNothing{10, 10};
            return std::signal(SIGXFSZ, SIG_IGN) != SIG_ERR
                   && setrlimit(RLIMIT_FSIZE, &almostNothing) == 0
                   && allSay(folder(), "File too large");
        })));
        QFile::setPermissions(m_dir->path(), QFile::Permissions(0x5555));
        QVERIFY(succeeds(inAnotherProcess([&] {
            return (geteuid() != 0 || setuid(65534) == 0) && allSay(folder(), "Permission denied")
                   && allSay(DataFolder(m_dir->filePath("new")), "Permission denied");
        })));
        QFile::setPermissions(m_dir->path(), QFile::Permissions(0x7700));
    }

    void aFileThatMayNotBeOpenedIsNotCalledDamaged()
    {
        folder().editProfile([](Profile &profile) { profile.runs = 1; });
        QFile::setPermissions(m_dir->path(), QFile::Permissions(0x7755));
        QFile::setPermissions(m_dir->filePath("profile.json"), {});

        QVERIFY(succeeds(inAnotherProcess([&] {
            if (geteuid() == 0 && setuid(65534) != 0)
                return false;
            const QString failure = failureOf([&] { std::ignore = folder().profile(); });
            return failure.contains("cannot be read") && !failure.contains("damaged");
        })));
    }

    void aFullDiskOrAReadOnlyFolderLeavesTheOldFile()
    {
        const SavedRun saved = soloSave();
        folder().save(saved);
        folder().editProfile([](Profile &profile) { profile.metaPoints = 5; });
        const auto bothFail = [&] {
            return failureOf([&] {
                       folder().editProfile([](Profile &profile) { profile.metaPoints = 6; });
                   }).contains("cannot be saved")
                   && failureOf([&] {
                          folder().save({saved.room, saved.token, "changed"});
                      }).contains("cannot be saved");
        };
        QVERIFY(succeeds(inAnotherProcess([&] {
            const rlimit almostNothing{150, 150};
            return std::signal(SIGXFSZ, SIG_IGN) != SIG_ERR
                   && setrlimit(RLIMIT_FSIZE, &almostNothing) == 0 && bothFail();
        })));
        QFile::setPermissions(m_dir->path(), QFile::Permissions(0x5555));
        // Nothing is read-only to root.
        QVERIFY(succeeds(inAnotherProcess(
            [&] { return (geteuid() != 0 || setuid(65534) == 0) && bothFail(); })));
        QFile::setPermissions(m_dir->path(), QFile::Permissions(0x7700));
        QVERIFY(folder().profile().metaPoints == 5 && folder().soloRun() == saved);
    }
};

HRD_SUITE(TestRefusedWrites)
#include "TestRefusedWrites.moc"
