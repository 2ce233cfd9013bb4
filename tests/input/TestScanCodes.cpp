#include "platform/desktop/Key.h"
#include "platform/desktop/ScanCodes.h"
#include "tests/harness/Harness.h"

#include <linux/input-event-codes.h>

using namespace hrd::platform;

/// Bindings that were saved on one system must name the same keys on the other.
class TestScanCodes : public QObject
{
    Q_OBJECT

private slots:
    void windowsKeysHaveLinuxsCodes()
    {
        const std::vector<std::pair<std::uint32_t, int>> keys{
            {0x01, KEY_ESC},         {0x1E, KEY_A},          {0x39, KEY_SPACE},
            {0x36, KEY_RIGHTSHIFT},  {0x48, KEY_KP8},        {0x45, KEY_PAUSE},
            {0x56, KEY_102ND},       {0x58, KEY_F12},        {0x7D, KEY_YEN},
            {0xE045, KEY_NUMLOCK},   {0xE048, KEY_UP},       {0xE04B, KEY_LEFT},
            {0xE04D, KEY_RIGHT},     {0xE050, KEY_DOWN},     {0xE01C, KEY_KPENTER},
            {0xE01D, KEY_RIGHTCTRL}, {0xE038, KEY_RIGHTALT}, {0xE053, KEY_DELETE}};
        for (const auto &[scanCode, evdev] : keys)
            QCOMPARE(keyCodeOfScanCode(scanCode), evdev + 8);
    }

    void everyCodeComesBack()
    {
        int known = 0;
        for (int code = -1; code <= keyCodeCount; ++code) {
            if (const std::optional<std::uint32_t> scanCode = scanCodeOfKeyCode(code)) {
                QCOMPARE(keyCodeOfScanCode(*scanCode), code);
                ++known;
            }
        }
        QVERIFY(known > 105);
    }

    void anEventFromNoKeyHasNoCode()
    {
        QVERIFY(!keyCodeOfScanCode(0));
        QVERIFY(!keyCodeOfScanCode(0xE000));
    }
};

HRD_SUITE(TestScanCodes)
#include "TestScanCodes.moc"
