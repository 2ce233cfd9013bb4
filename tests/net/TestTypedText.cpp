#include "game/core/Random.h"
#include "net/tcp/Invite.h"
#include "net/text/PlayerText.h"
#include "tests/harness/Harness.h"

using namespace hrd::test;

class TestTypedText : public QObject
{
    Q_OBJECT

    static std::string times(int count, const std::string &text)
    {
        return QString::fromStdString(text).repeated(count).toStdString();
    }

private slots:
    void namesStayAsTyped()
    {
        for (const char *name : {"Zoë", "山田 太郎", "محمد", "⚾🔥", "👩‍👩‍👧‍👦",
                                 "<b>%1 {}</b>", "=1+1", "../x"})
            QCOMPARE(cleanName(name), name);
    }

    void namesAreCutBetweenWholeCharacters()
    {
        QCOMPARE(cleanName(times(30, "e\u0301")), times(20, "e\u0301"));
        QCOMPARE(cleanName(times(21, "👩‍👩‍👧‍👦")),
                 times(20, "👩‍👩‍👧‍👦"));
        QCOMPARE(cleanName("A" + times(5000, "\u0301")), "Player");
    }

    void aNameWithNothingToSeeGetsADefault()
    {
        for (const char *name :
             {"", "   ", "\u200B\u200D", "\u3164", "\u2800\u00A0", "\n\t", "\uFE0F"})
            QCOMPARE(cleanName(name), "Player");
    }

    void controlsAndDirectionChangesGo()
    {
        const std::string override = QString(QChar(0x202E)).toStdString();
        QCOMPARE(cleanName("Sa\nm" + override + "\x1B  B\u2028"), "Sam B");
        QCOMPARE(cleanChat("good\r\n game" + override), "good game");
    }

    void lookalikesAreToldApart()
    {
        QCOMPARE(distinctName("Sam", {"Alex"}), "Sam");
        QCOMPARE(distinctName("sam", {"Sam", "SAM 2"}), "sam 3");
        QCOMPARE(distinctName("S\u0430m", {"Sam"}), "S\u0430m 2");
        QCOMPARE(distinctName("AIex", {"Alex"}), "AIex 2");
        QCOMPARE(distinctName("Zoe\u0308", {"Zoë"}), "Zoe\u0308 2");
        QCOMPARE(distinctName(times(20, "x"), {times(20, "X")}), times(18, "x") + " 2");
    }

    void cleaningTwiceChangesNothing()
    {
        const std::array<std::string, 10> pieces{"a",  " ",    "\u0301", "\u200D", "👩",
                                                 "\n", "\xFF", "🇸",      "\u3164", "\u200F"};
        Random random(2);
        for (int round = 0; round < 3000; ++round) {
            std::string typed;
            for (int count = random.below(60); count > 0; --count)
                typed += pieces.at(random.below(pieces.size()));
            QCOMPARE(cleanName(cleanName(typed)), cleanName(typed));
        }
    }

    void anInviteIsReadAsPeoplePasteIt()
    {
        const Invite clean{"192.168.1.20", 27420, "01AB2CD3EF4GH5JK"};
        QCOMPARE(clean.toString(), "hrd://192.168.1.20:27420/01AB-2CD3-EF4G-H5JK");
        for (const char *typed :
             {"hrd://192.168.1.20:27420/01AB-2CD3-EF4G-H5JK",
              "HRD://192.168.1.20:27420/oiab2cd3ef4gh5jk",
              " <hrd://192.168.1.20:27420/OLAB–2CD3–EF4G–H5JK>\r\n",
              "“hrd://192.168.1.20:27420/01AB 2CD3 EF4G H5JK”.",
              "'192.168.1.20/01AB-2CD3-\nEF4G-H5JK/'",
              "Join me: hrd://192.168.1.20:27420/01AB-2CD3-EF4G-H5JK and bring snacks",
              "To play:  hrd://192.168.1.20:27420/01AB 2CD3\nEF4G H5JK",
              "[hrd://192.168.1.20/01AB2CD3EF4GH5JK](hrd://192.168.1.20/01AB2CD3EF4GH5JK)",
              "\uFEFF`hrd://192.168.1.20:27420/01AB2CD3EF4GH5JK`\u00A0"})
            QVERIFY2(parseInvite(typed).invite == clean, typed);
    }

    void anInviteSurvivesBrowsersChatProgramsAndKeyboards()
    {
        const Invite clean{"192.168.1.20", 5000, "01AB2CD3EF4GH5JK"};
        for (const char *typed : {
                 "http://192.168.1.20:5000/01AB-2CD3-EF4G-H5JK",
                 "HTTPS://192.168.1.20:5000/01AB-2CD3-EF4G-H5JK/?utm_source=chat#top",
                 "http://hrd://192.168.1.20:5000/01AB-2CD3-EF4G-H5JK",
                 "http://hrd//192.168.1.20:5000/01AB-2CD3-EF4G-H5JK",
                 "hrd:/192.168.1.20:5000/01AB-2CD3-EF4G-H5JK",
                 "hrd://192.168.1.20%3A5000/01AB-2CD3-EF4G-H5JK",
                 "hrd%3a%2f%2f192.168.1.20%3a5000%2f01AB%202CD3%E2%80%93EF4G-H5JK",
                 ("https://chat.test/"
                  "out?u=http%253A%252F%252F192.168.1.20%253A5000%252F01AB2CD3EF4GH5JK&x=1"),
                 "&lt;hrd:&#x2F;&#x2F;192.168.1.20&#58;5000&#x2F;01AB-2CD3-EF4G-H5JK&gt;",
                 "<http://192.168.1.20:5000/01AB2CD3EF4GH5JK|192.168.1.20:5000/01AB2CD3EF4GH5JK>",
                 R"(hrd:\/\/192\.168\.1\.20:5000\/01AB\-2CD3\-EF4G\-H5JK)",
                 R"(hrd:\\192.168.1.20:5000\01AB-2CD3-EF4G-H5JK)",
                 "||**hrd://192.168.1.20:5000/01AB 2CD3 EF4G H5JK**||",
                 "hrd://192.168.1.20：5000/01AB-2CD3-EF4G-H5JK",
                 ("「ｈｒｄ：／／１９２。１６８。１。２０：５０００／０１ＡＢー２ＣＤ３ーＥＦ４Ｇー"
                  "Ｈ５ＪＫ」"),
                 "hrd://١٩٢.١٦٨.١.٢٠:٥٠٠٠/01AB-2CD3-EF4G-H5JK",
                 "come to h\u200Brd://192.168.1.20:5000/01AB\u00AD2CD3EF4GH5JK now",
                 "Join me at 192.168.1.20:5000/01AB-2CD3-EF4G-H5JK tonight",
                 ("https://video.test/0123456789ABCDEF then "
                  "hrd://192.168.1.20:5000/01AB2CD3EF4GH5JK"),
             })
            QVERIFY2(parseInvite(typed).invite == clean, typed);
    }

    void anyMixOfEscapedAndFullWidthCharactersIsRead()
    {
        Random random(3);
        for (int round = 0; round < 500; ++round) {
            const Invite invite{round % 2 == 0 ? "2001:db8::1" : "play.example-host.org",
                                quint16(1 + random.below(65535)), "01AB2CD3EF4GH5JK"};
            QString typed;
            for (const QChar character : invite.toString()) {
                const QString form =
                    random.below(3) == 0 ? QChar(character.unicode() + 0xFEE0) : character;
                typed +=
                    round % 2 == 1 && random.below(3) == 0 ? '%' + form.toUtf8().toHex('%') : form;
            }
            QVERIFY2(parseInvite(typed).invite == invite, qPrintable(typed));
        }
    }

    void everyKindOfAddressSurvives()
    {
        for (const char *address :
             {"10.0.0.1", "2001:db8::1", "::1", "play.example-host.org", "hrd", "my.hrd"}) {
            const Invite invite{address, 65535, drawCode()};
            QVERIFY2(parseInvite(invite.toString()).invite == invite, address);
        }
    }

    void aBadInviteNamesItsFault()
    {
        const std::vector<std::pair<const char *, const char *>> rows{
            {"  ", "empty"},
            {"hello", "no code"},
            {"ftp://host/01AB2CD3EF4GH5JK", "looks like"},
            {"https://example.org/rules.html", "a code never holds"},
            {"hrd://host:0/01AB2CD3EF4GH5JK", "port"},
            {"hrd://host:70000/01AB2CD3EF4GH5JK", "port"},
            {"hrd://:1/01AB2CD3EF4GH5JK", "address"},
            {"hrd://::1:5/01AB2CD3EF4GH5JK", "square brackets"},
            {"hrd://host:1/01AB2CD3EF4GH5J", "15 characters"},
            {"hrd://host:1/01AB-2CD3-EF4G-H5JKK", "17 characters"},
            {"hrd://host:1/01AB-2CD3-EF4G-H5JK-01AB", "20 characters"},
            {"Join me: hrd://host:1/01AB-2CD3-EF4G", "12 characters"},
            {"To play: hrd://host:1/01AB2CD3EF4GH5JK\nTo watch: hrd://host:1/91AB2CD3EF4GH5JK",
             "more than one"},
            {"hrd://host:1/U1AB2CD3EF4GH5JK", "\"U\""}};
        for (const auto &[typed, cause] : rows) {
            const ParsedInvite parsed = parseInvite(typed);
            QVERIFY2(!parsed.invite && parsed.problem.contains(cause)
                         && !parsed.problem.contains("2CD3"),
                     typed);
        }
    }
};

HRD_SUITE(TestTypedText)
#include "TestTypedText.moc"
