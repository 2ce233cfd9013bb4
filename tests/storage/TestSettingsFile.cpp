#include "app/storage/DataFolder.h"
#include "game/core/Random.h"
#include "net/codec/Json.h"
#include "tests/harness/Harness.h"

#include <QTemporaryDir>

using namespace hrd::test;

/// People edit settings.json by hand. One mistake costs one value.
class TestSettingsFile : public QObject
{
    Q_OBJECT

    QTemporaryDir m_dir;

    [[nodiscard]] LoadedSettings load(const Json &object) const
    {
        QFile file(m_dir.filePath("settings.json"));
        if (file.open(QFile::WriteOnly))
            file.write(QByteArray::fromStdString(toJsonText(object)));
        file.close();
        return DataFolder(m_dir.path()).loadSettings();
    }

    static Json sample()
    {
        QFile file(HRD_SOURCE_DIR "/tests/storage/samples/1068074/settings.json");
        return file.open(QFile::ReadOnly) ? parseJson(file.readAll().toStdString()).value.value()
                                          : Json();
    }

private slots:
    void aBadValueAloneIsDroppedAndNamed()
    {
        Settings expected = load(sample()).settings;
        QVERIFY(load(sample()).dropped.isEmpty() && expected.stream.streamerMode);
        expected.musicVolume = Settings().musicVolume;
        expected.stream.port.reset();

        Json edited = sample();
        edited["musicVolume"] = "loud";
        edited["stream"]["port"] = 80;
        edited["volume"] = 1;
        edited["bindings"].push_back({{"action", "slap"}});
        const LoadedSettings loaded = load(edited);

        QVERIFY(loaded.settings == expected);
        const QString said = loaded.dropped.join('\n');
        for (const char *words :
             {"musicVolume: expected a number, not \"loud\"", "stream.port: 80 is not between",
              "unknown key \"volume\"", "bindings[1].device: this key is missing"})
            QVERIFY2(said.contains(words), qPrintable(said));
    }

    void noMistakeTurnsStreamerModeOff()
    {
        const std::vector<Json> values{
            "yes", -7, 1e300, Json::array({1}), Json::object({{"a", 1}}), nullptr};
        const Json places = sample().flatten();
        Random random(1);
        for (int round = 0; round < 300; ++round) {
            Json edited = sample();
            const auto place = std::next(places.begin(), random.below(int(places.size())));
            Json::json_pointer pointer(place.key());
            if (random.chance(0.3) && !pointer.parent_pointer().empty())
                pointer = pointer.parent_pointer();
            if (place.key() != "/formatVersion")
                edited[pointer] = values[std::size_t(random.below(int(values.size())))];
            QVERIFY2(load(edited).settings.stream.streamerMode, toJsonText(edited).c_str());
        }
        QVERIFY(settingsForUnreadableFile().stream.streamerMode);
    }
};

HRD_SUITE(TestSettingsFile)
#include "TestSettingsFile.moc"
