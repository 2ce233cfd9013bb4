#include "app/replay/Frames.h"

#include <QtEndian>

namespace hrd::app {

// The length has a checksum of its own, or a damaged length would look like a truncated file.
QByteArray framed(QByteArrayView payload)
{
    QByteArray frame(frameHeadSize, '\0');
    qToLittleEndian(quint32(payload.size()), frame.data());
    qToLittleEndian(qChecksum(frame.first(4)), frame.data() + 4);
    qToLittleEndian(qChecksum(payload), frame.data() + 6);
    return frame.append(payload);
}

Frames splitFrames(QByteArrayView bytes)
{
    Frames frames;
    while (bytes.size() >= frameHeadSize) {
        const qsizetype size = qFromLittleEndian<quint32>(bytes.data());
        frames.damaged = qFromLittleEndian<quint16>(bytes.data() + 4) != qChecksum(bytes.first(4));
        if (frames.damaged || size > bytes.size() - frameHeadSize)
            break;
        const QByteArrayView payload = bytes.sliced(frameHeadSize, size);
        frames.damaged = qFromLittleEndian<quint16>(bytes.data() + 6) != qChecksum(payload);
        if (frames.damaged)
            break;
        frames.payloads.push_back(payload);
        bytes = bytes.sliced(frameHeadSize + size);
    }
    return frames;
}

} // namespace hrd::app
