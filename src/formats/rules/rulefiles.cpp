#include "rulefiles.h"

#include "asciitext.h"
#include "disk/atomicfile.h"
#include "disk/filebytes.h"
#include "disk/fileerrors.h"
#include "disk/nativepath.h"
#include "read/patterntext.h"
#include "ruleparsers.h"
#include "rulespec.h"

#include <QDir>
#include <QStandardPaths>

#include <deque>
#include <filesystem>
#include <mutex>

namespace lifewright {
namespace {

/// All that the threads of a process share.
struct SharedRules
{
    std::mutex mutex;
    QStringList extraFolders;
    std::deque<std::shared_ptr<const RuleFile>> recent;
};

SharedRules &sharedRules()
{
    static SharedRules shared;
    return shared;
}

/// The folders that come before the built-in rules.
QStringList ownRuleFolders(const RuleSearch &search)
{
    const std::scoped_lock lock(sharedRules().mutex);
    QStringList folders = search.folders + sharedRules().extraFolders;
    folders += userRulesFolder();
    folders.removeDuplicates();
    return folders;
}

QStringList suppliedGollyFolders()
{
    QStringList folders = QStandardPaths::standardLocations(QStandardPaths::GenericDataLocation);
    folders += QStringLiteral("/usr/share");
    for (QString &folder : folders)
        folder = QDir::cleanPath(folder + "/golly/Rules");
    folders.removeDuplicates();
    return folders;
}

/// Golly's own folder for its user's rules comes first, as it does in Golly.
QStringList gollyRuleFolders()
{
    return QStringList{QDir::homePath() + "/.golly/Rules"} + suppliedGollyFolders();
}

QString ruleFilePath(const QString &folder, const std::string &name)
{
    return folder + u'/' + QString::fromStdString(name) + ".rule";
}

/// Finds the files of one name, in order, one at a time.
class RuleSources
{
public:
    using Source = std::optional<Result<RuleSource>>;

    RuleSources(const std::string &name, const RuleSearch &search)
    {
        if (search.carried)
            m_places.emplace_back([&search, name] { return search.carried(name); });
        addFolders(ownRuleFolders(search), name, search.limits);
        addBuiltin(name);
        addFolders(gollyRuleFolders(), name, search.limits);
    }
    /// Only those that come with either program.
    explicit RuleSources(const std::string &name)
    {
        addBuiltin(name);
        addFolders(suppliedGollyFolders(), name, FileLimits());
    }

    Source next()
    {
        Source source;
        for (; !source && !m_places.empty(); m_places.pop_front())
            source = m_places.front()();
        return source;
    }

private:
    void addBuiltin(const std::string &name)
    {
        const auto rule = std::ranges::find(builtinRules(), name, &BuiltinRule::name);
        if (rule != builtinRules().end())
            m_places.emplace_back([rule, name] {
                return RuleSource{std::string(rule->text), name};
            });
    }

    void addFolders(const QStringList &folders, const std::string &name, const FileLimits &limits)
    {
        for (const QString &folder : folders)
            m_places.emplace_back([=] { return readSource(ruleFilePath(folder, name), limits); });
    }

    static Source readSource(const QString &path, const FileLimits &limits)
    {
        std::error_code unknown;
        if (!std::filesystem::is_regular_file(nativePath(path).toStdString(), unknown))
            return std::nullopt;
        const Result<QByteArray> bytes = readFileBytes(path, limits, Progress());
        if (!bytes)
            return Error{bytes.error().kind, path.toStdString() + ": " + bytes.error().text};
        return RuleSource{bytes->toStdString(), path.toStdString()};
    }

    std::deque<std::function<Source()>> m_places;
};

/// As `RuleText` takes it. Lines keep their numbers.
Result<std::string> decodedRuleText(std::string_view bytes, const FileLimits &limits)
{
    PatternText decoded;
    if (const Status status = decoded.decode(bytes, limits); !status)
        return status.error();
    const std::string_view text = trimmedEnd(decoded.all());
    std::string_view start = text;
    if (takeWord(start) != "@RULE" || !isRuleFileName(RuleText(text).name())) {
        return RuleText(text).errorAt(
            trimmedStart(text),
            message("a rule file starts with @RULE and a name that has no blank, slash or colon"));
    }
    return std::string(text) + '\n';
}

bool isSuppliedRule(const RuleFile &file)
{
    RuleSources sources(file.name);
    while (const RuleSources::Source source = sources.next()) {
        const Result<std::string> text =
            *source ? decodedRuleText((*source)->bytes, FileLimits()) : source->error();
        if (text && trimmedStart(*text) == file.text)
            return true;
    }
    return false;
}

Result<Rule> compiledRule(std::string_view text, const FileLimits &limits)
{
    constexpr std::size_t mostRemembered = 4;
    SharedRules &shared = sharedRules();
    std::unique_lock lock(shared.mutex);
    const auto known = std::ranges::find(shared.recent, trimmedStart(text), &RuleFile::text);
    if (known != shared.recent.end())
        return Rule(TableRule{*known});
    lock.unlock();

    Result<RuleFile> file = RuleText(text).compile(limits);
    if (!file)
        return file.error();
    file->text = trimmedStart(text);
    file->isSupplied = isSuppliedRule(*file);
    lock.lock();
    shared.recent.push_front(std::make_shared<const RuleFile>(*std::move(file)));
    shared.recent.resize(std::min(shared.recent.size(), mostRemembered));
    return Rule(TableRule{shared.recent.front()});
}

/// A mistake in another file is no slip in naming the rule, and its line is not the pattern's.
Error mistakeIn(const RuleSource &source, const Error &error)
{
    if (source.place.empty())
        return error;
    const std::string line = error.line > 0 ? ':' + std::to_string(error.line) : "";
    return {error.kind == ErrorKind::BadInput ? ErrorKind::Unsupported : error.kind,
            source.place + line + ": " + error.text};
}

/// The sections that say how states are shown.
std::string looksOf(const RuleText &text)
{
    return std::string(text.section("@COLORS").value_or(""))
        .append(text.section("@NAMES").value_or(""));
}

/// As in Golly, `Foo-1` takes the colours of `Foo-shared` if it has none.
std::string sharedLooks(const std::string &name, const RuleSearch &search)
{
    const std::size_t hyphen = name.rfind('-');
    if (hyphen == std::string::npos)
        return {};
    const RuleSources::Source source =
        RuleSources(name.substr(0, hyphen) + "-shared", search).next();
    if (!source || !*source)
        return {};
    const Result<std::string> text = decodedRuleText((*source)->bytes, search.limits);
    return std::string(text ? RuleText(*text).section("@COLORS").value_or("") : "");
}

/// `looks` come from other files, and go in front of the file's own sections.
Result<Rule> ruleNamed(const std::string &name, std::string text, std::string looks,
                       const RuleSearch &search)
{
    // The name that patterns use is the file's, whatever its first line says.
    const std::string_view written = RuleText(text).name();
    text.replace(static_cast<std::size_t>(written.data() - text.data()), written.size(), name);
    Result<Rule> rule = compiledRule(text, search.limits);
    if (looks.empty() && !RuleText(text).section("@COLORS"))
        looks = sharedLooks(name, search);
    if (!rule || looks.empty())
        return rule;
    const std::string_view heading = RuleText(text).section("@RULE").value_or(text);
    text.insert(static_cast<std::size_t>(heading.data() + heading.size() - text.data()), looks);
    return compiledRule(text, search.limits);
}

} // namespace

bool isRuleFileName(std::string_view name)
{
    constexpr std::size_t longest = 240;
    const auto isForbidden = [](char c) {
        return static_cast<unsigned char>(c) <= ' '
               || std::string_view("/\\:,;\x7f").find(c) != std::string::npos;
    };
    return !name.empty() && name.size() <= longest && !name.starts_with('.')
           && std::ranges::none_of(name, isForbidden);
}

std::optional<Result<Rule>> findRuleFile(const std::string &name, const RuleSearch &search)
{
    if (!isRuleFileName(name))
        return std::nullopt;
    // As in Golly, a file with no transitions only changes the colours of one further on.
    std::string looks;
    std::optional<Result<Rule>> rule;
    RuleSources sources(name, search);
    while (const RuleSources::Source source = sources.next()) {
        if (!*source)
            return source->error();
        const Result<std::string> text = decodedRuleText((*source)->bytes, search.limits);
        if (!text)
            return mistakeIn(**source, text.error());
        const Result<Rule> found = ruleNamed(name, *text, looks, search);
        rule = found ? found : mistakeIn(**source, found.error());
        if (RuleText(*text).transitions())
            break;
        looks += looksOf(RuleText(*text));
    }
    return rule;
}

Error missingRuleFile(const std::string &name, const RuleSearch &search)
{
    QStringList golly = gollyRuleFolders();
    const QString usual = golly.last();
    golly.removeIf([](const QString &folder) { return !QFileInfo(folder).isDir(); });
    QStringList folders = ownRuleFolders(search) + (golly.isEmpty() ? QStringList{usual} : golly);
    for (QString &folder : folders)
        folder = QDir(folder).absolutePath();
    folders.removeDuplicates();
    const std::string places = folders.join(u", ").toStdString();
    return {ErrorKind::Unsupported,
            search.carried ? message(
                "unknown rule %1: there is no %1.rule with the pattern, or in %2", name, places)
                           : message("unknown rule %1: there is no %1.rule in %2", name, places),
            0, 1};
}

QStringList availableRuleNames()
{
    QStringList names;
    for (const BuiltinRule &rule : builtinRules())
        names += QString::fromUtf8(rule.name);
    for (const QString &folder : ownRuleFolders({}) + gollyRuleFolders()) {
        for (const QFileInfo &file : QDir(folder).entryInfoList({"*.rule"}, QDir::Files))
            names += file.completeBaseName();
    }
    names.removeIf([](const QString &name) {
        const std::string text = name.toStdString();
        return !isRuleFileName(text) || text.ends_with("-shared") || RuleSpec::isNotation(text);
    });
    names.removeDuplicates();
    names.sort(Qt::CaseInsensitive);
    return names;
}

bool looksLikeRuleFile(std::string_view bytes)
{
    constexpr std::size_t enough = 256;
    PatternText start;
    return start.decode(bytes.substr(0, enough), FileLimits())
           && trimmedStart(start.all()).starts_with("@RULE");
}

Result<Rule> ruleFromText(std::string_view bytes, const FileLimits &limits)
{
    const Result<std::string> text = decodedRuleText(bytes, limits);
    return text ? compiledRule(*text, limits) : text.error();
}

void setExtraRuleFolders(const QStringList &folders)
{
    const std::scoped_lock lock(sharedRules().mutex);
    sharedRules().extraFolders = folders;
}

QString userRulesFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)
           + "/lifewright/rules";
}

Result<InstalledRule> installRule(std::string_view bytes, const FileLimits &limits)
{
    const Result<std::string> text = decodedRuleText(bytes, limits);
    if (!text)
        return text.error();
    const std::string name(RuleText(*text).name());
    if (RuleSpec::isNotation(name)) {
        return Error{ErrorKind::Unsupported,
                     message("%1 is a rule that Lifewright runs without a rule file", name)};
    }
    const auto dropped = [&](const std::string &wanted) {
        return wanted == name ? RuleSources::Source(RuleSource{*text}) : std::nullopt;
    };
    const Result<Rule> rule =
        findRuleFile(name, {{}, dropped, limits}).value_or(missingRuleFile(name));
    if (!rule)
        return rule.error();

    InstalledRule installed{*rule, ruleFilePath(userRulesFolder(), name)};
    if (!QDir().mkpath(userRulesFolder()))
        return writeFailure(systemCause());
    if (const Result<QByteArray> old = readFileBytes(installed.path, limits, Progress());
        old && old->toStdString() != *text) {
        int number = 1;
        do {
            installed.replacedPath = installed.path + u'.' + QString::number(number++);
        } while (QFileInfo::exists(installed.replacedPath));
        if (const Status kept = writeFileAtomically(installed.replacedPath, old->toStdString());
            !kept)
            return kept.error();
    }
    if (const Status written = writeFileAtomically(installed.path, *text); !written)
        return written.error();
    return installed;
}

} // namespace lifewright
