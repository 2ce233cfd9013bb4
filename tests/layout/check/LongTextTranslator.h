#pragma once

#include <QTranslator>

namespace hrd::test {

/// `text` with 40% more characters: each word repeats some of its letters at its end, so words grow
/// as well as lines. Placeholders such as %1 are kept, and a text with no letter is unchanged.
[[nodiscard]] QString lengthened(const QString &text);

/// While it lives, every translated string is lengthened(), the content's names and texts too.
class LongTextTranslator : public QTranslator
{
public:
    LongTextTranslator();

    [[nodiscard]] bool isEmpty() const override { return false; }
    [[nodiscard]] QString translate(const char *context, const char *source,
                                    const char *disambiguation, int count) const override;
};

} // namespace hrd::test
