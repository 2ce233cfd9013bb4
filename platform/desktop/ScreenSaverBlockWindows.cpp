#include "platform/desktop/ScreenSaverBlock.h"

#include <windows.h>

namespace hrd::platform {

struct ScreenSaverBlock::Native
{
    HANDLE request;
};

ScreenSaverBlock::ScreenSaverBlock(const QString &reason)
{
    std::wstring text = reason.toStdWString();
    REASON_CONTEXT context{.Version = POWER_REQUEST_CONTEXT_VERSION,
                           .Flags = POWER_REQUEST_CONTEXT_SIMPLE_STRING};
    context.Reason.SimpleReasonString = text.data();
    m_native = std::make_unique<Native>(Native{PowerCreateRequest(&context)});
    PowerSetRequest(m_native->request, PowerRequestDisplayRequired);
    PowerSetRequest(m_native->request, PowerRequestSystemRequired);
}

ScreenSaverBlock::~ScreenSaverBlock()
{
    PowerClearRequest(m_native->request, PowerRequestDisplayRequired);
    PowerClearRequest(m_native->request, PowerRequestSystemRequired);
    CloseHandle(m_native->request);
}

} // namespace hrd::platform
