#include "tests/processes/NamedPipe.h"

#include "tests/processes/HrdProcess.h"

#include <QFile>

#include <fcntl.h>
#include <poll.h>
#include <stdexcept>
#include <sys/stat.h>
#include <unistd.h>
#include <utility>

namespace hrd::test {

NamedPipe::NamedPipe()
{
    const QByteArray path = QFile::encodeName(m_path);
    mkfifo(path.constData(), 0600);
    m_descriptor = open(path.constData(), O_RDWR | O_NONBLOCK | O_CLOEXEC);
    if (m_descriptor < 0 || fcntl(m_descriptor, F_SETPIPE_SZ, 4096) < 0)
        throw std::runtime_error("Cannot make a pipe");
}

NamedPipe::~NamedPipe()
{
    close();
}

QStringList NamedPipe::capturing(int descriptor) const
{
    return {"sh", "-c", QString(R"(exec "$@" %1>"$0")").arg(descriptor), m_path};
}

QByteArray NamedPipe::awaitLine()
{
    QByteArray line;
    while (!line.endsWith('\n')) {
        pollfd readable{.fd = m_descriptor, .events = POLLIN};
        if (char byte = 0; read(m_descriptor, &byte, 1) == 1)
            line += byte;
        else if (poll(&readable, 1, HrdProcess::timeoutMs) == 0)
            throw std::runtime_error("No line came through the pipe");
    }
    return line;
}

void NamedPipe::fill() const
{
    while (write(m_descriptor, "\n", 1) == 1) {
    }
}

void NamedPipe::discard() const
{
    for (char byte = 0; read(m_descriptor, &byte, 1) == 1;) {
    }
}

void NamedPipe::close()
{
    if (m_descriptor >= 0)
        ::close(std::exchange(m_descriptor, -1));
}

} // namespace hrd::test
