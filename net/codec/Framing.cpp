#include "net/codec/Framing.h"

#include "net/codec/Encoding.h"

#include <QtEndian>

namespace hrd::net {

QByteArray withLength(const QByteArray &frame)
{
    QByteArray header(frameHeaderBytes, 0);
    qToBigEndian(quint32(frame.size()), header.data());
    return header + frame;
}

qsizetype frameLength(QByteArrayView bytes)
{
    return qFromBigEndian<quint32>(bytes.data());
}

QByteArray pack(const std::vector<Message> &messages)
{
    QByteArray bytes;
    for (const Message &message : messages)
        bytes += withLength(encode(message));
    return bytes;
}

std::vector<Message> unpack(QByteArrayView bytes)
{
    std::vector<Message> messages;
    while (bytes.size() >= frameHeaderBytes
           && bytes.size() >= frameHeaderBytes + frameLength(bytes)) {
        const qsizetype length = frameLength(bytes);
        Decoded decoded = decode(bytes.sliced(frameHeaderBytes, length).toByteArray());
        if (!decoded.message)
            break;
        messages.push_back(std::move(*decoded.message));
        bytes = bytes.sliced(frameHeaderBytes + length);
    }
    return messages;
}

} // namespace hrd::net
