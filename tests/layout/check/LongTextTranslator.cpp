#include "tests/layout/check/LongTextTranslator.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace hrd::test {

QString lengthened(const QString &text)
{
    static const QRegularExpression wordPattern(R"((?<![%\p{L}])\p{L}+)");
    QString result;
    qsizetype copied = 0;
    for (auto words = wordPattern.globalMatch(text); words.hasNext();) {
        const QRegularExpressionMatch word = words.next();
        result += text.sliced(copied, word.capturedEnd() - copied);
        copied = word.capturedEnd();
        // The last word also grows for whatever follows it.
        const qsizetype covered = words.hasNext() ? copied : text.size();
        const qsizetype missing = (2 * covered + 4) / 5 - (result.size() - copied);
        for (qsizetype letter = 0; letter < missing; ++letter)
            result += word.capturedView().at((letter + 1) % word.capturedLength());
    }
    return result + text.sliced(copied);
}

LongTextTranslator::LongTextTranslator()
{
    QCoreApplication::installTranslator(this);
}

QString LongTextTranslator::translate(const char * /*context*/, const char *source,
                                      const char * /*disambiguation*/, int /*count*/) const
{
    // Qt asks for the direction of the language by translating this key.
    const QString text = QString::fromUtf8(source);
    return text == "QT_LAYOUT_DIRECTION" ? QString() : lengthened(text);
}

} // namespace hrd::test
