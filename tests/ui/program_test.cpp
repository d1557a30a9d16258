#include <gmock/gmock.h>

#include <QFileInfo>
#include <QImage>
#include <QProcess>
#include <QSet>
#include <QTemporaryDir>

namespace scurry {
namespace {

using testing::HasSubstr;

struct Outcome {
    int status = 0;
    std::string output;
    QStringList errors;
};

Outcome run_editor(const QTemporaryDir& home, const QStringList& arguments, bool display) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("XDG_CONFIG_HOME", home.filePath("config"));
    environment.insert("XDG_RUNTIME_DIR", home.path());
    if (!display) environment.remove("DISPLAY");
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(home.path());
    process.start(SCURRY_EDITOR_PROGRAM, arguments);
    process.waitForFinished(120'000);
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            process.readAllStandardOutput().toStdString(),
            QString::fromUtf8(process.readAllStandardError()).split('\n', Qt::SkipEmptyParts)};
}

TEST(Program, ExplainsItselfWithoutADisplay) {
    const QTemporaryDir home;
    EXPECT_THAT(run_editor(home, {"--help"}, false).output, HasSubstr("--screenshot"));
    EXPECT_THAT(run_editor(home, {"--version"}, false).output, testing::MatchesRegex("scurry [0-9.]+\n"));
    const Outcome blind = run_editor(home, {}, false);
    EXPECT_EQ(blind.status, 2);
    EXPECT_THAT(blind.errors.join('\n').toStdString(), HasSubstr("cannot open a display"));
}

TEST(Program, BadInputGetsOneMessageAndNoPicture) {
    const QTemporaryDir home;
    const std::initializer_list<std::pair<QStringList, const char*>> cases{
        {{"missing.scurry", "--screenshot", "a.png"}, "missing.scurry"},
        {{"--at", "nan", "--screenshot", "a.png"}, "--at"},
        {{"--select", "nobody", "--screenshot", "a.png"}, "nobody"},
        {{"--screenshot", "nowhere/a.png"}, "nowhere/a.png"}};
    for (const auto& [arguments, named] : cases) {
        const Outcome outcome = run_editor(home, arguments, true);
        EXPECT_EQ(outcome.status, 2) << named;
        EXPECT_EQ(outcome.errors.size(), 1) << outcome.errors.join('\n').toStdString();
        EXPECT_THAT(outcome.errors.join('\n').toStdString(), HasSubstr(named));
    }
    EXPECT_FALSE(QFileInfo::exists(home.filePath("a.png")));
}

TEST(Program, TakesAPictureOfTheWholeWindowAndStoresNoSettings) {
    const QTemporaryDir home;
    EXPECT_EQ(run_editor(home, {"--at", "5", "--select", "living-rat", "--screenshot", "a.png"}, true).status, 0);
    const QImage picture(home.filePath("a.png"));
    ASSERT_EQ(picture.size(), QSize(1366, 768));
    QSet<QRgb> colors;
    for (int x = 0; x < 900; ++x) colors << picture.pixel(x, 400);
    EXPECT_GT(colors.size(), 30) << "the viewport is blank";
    EXPECT_FALSE(QFileInfo::exists(home.filePath("config/Scurry")));
}

}  // namespace
}  // namespace scurry
