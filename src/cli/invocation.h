#pragma once

#include "console.h"
#include "disk/nativepath.h"
#include "engine.h"
#include "patternformat.h"
#include "subcommand.h"
#include "support/json.h"

#include <QStringList>

#include <map>

namespace lifewright {

struct Project;

using OptionValues = std::map<std::string, OptionValue, std::less<>>;

/// In bytes: `--memory`, or its default.
[[nodiscard]] std::size_t memoryBudgetOf(const OptionValues &values);

/// One use of a command: what was typed, and the conventions that all commands share.
class Invocation
{
public:
    Invocation(const Subcommand &command, QStringList operands, OptionValues values,
               Console &console, Progress &progress);

    [[nodiscard]] const QStringList &operands() const { return m_operands; }
    [[nodiscard]] bool has(std::string_view option) const { return m_values.contains(option); }
    [[nodiscard]] std::string text(std::string_view option, const std::string &fallback = {}) const
    {
        return valueOf<std::string>(option).value_or(fallback);
    }
    [[nodiscard]] std::vector<std::string> texts(std::string_view option) const
    {
        return valueOf<std::vector<std::string>>(option).value_or(std::vector<std::string>());
    }
    [[nodiscard]] std::int64_t integer(std::string_view option, std::int64_t fallback) const
    {
        return valueOf<BigInt>(option).value_or(fallback).clamped();
    }
    [[nodiscard]] double number(std::string_view option, double fallback) const
    {
        return valueOf<double>(option).value_or(fallback);
    }

    /// 0 unless given.
    [[nodiscard]] BigInt generations() const { return valueOf<BigInt>("generations").value_or(0); }
    [[nodiscard]] std::optional<GridSize> size() const { return valueOf<GridSize>("size"); }
    [[nodiscard]] std::optional<std::uint64_t> seed() const;
    [[nodiscard]] std::optional<RuleSpec> rule() const { return valueOf<RuleSpec>("rule"); }
    [[nodiscard]] bool wantsJson() const { return has("json"); }
    /// Empty unless given; "-" is standard output.
    [[nodiscard]] QString outputPath() const { return path("output"); }
    /// An option that names a file, whatever its bytes.
    [[nodiscard]] QString path(std::string_view option) const
    {
        return pathFromNative(text(option));
    }
    /// From `--engine`, `--threads` and `--memory`.
    [[nodiscard]] EngineOptions engineOptions() const;

    /// Ctrl+C cancels it.
    [[nodiscard]] Progress &progress() { return m_progress; }
    /// The same, shown on a terminal under a translated `label` such as "Searching".
    [[nodiscard]] Progress &progress(std::string label);

    /// Reads a FILE: a path, `-`, `lib:NAME` or an apgcode. Prints its warnings, and applies
    /// `--rule` if `appliesRule`. Pass an error to `fail` with the same `source`.
    [[nodiscard]] Result<Universe> loadPattern(const QString &source, bool appliesRule = true);
    /// What `loadPattern` does with `--rule`.
    [[nodiscard]] Universe withRule(Universe universe, const RuleSpec &spec, const QString &source);
    /// A path or `-` that holds no pattern, within the limit on a file's size.
    [[nodiscard]] Result<QByteArray> loadBytes(const QString &source);
    /// With `engineOptions()` and progress.
    [[nodiscard]] Result<Universe> advance(const Universe &universe, const BigInt &generations);
    /// Writes to `-o`, or to standard output without it, in the format that `--format` or the
    /// extension names. Warns of what that drops, and reports a failure itself. A project that
    /// is made from a project keeps its history.
    [[nodiscard]] ExitCode savePattern(const Universe &universe);
    /// The same under a progress that Ctrl+C does not cancel, for what an interrupted search found.
    [[nodiscard]] ExitCode savePattern(const Universe &universe, Progress &writing);
    /// What `savePattern` would refuse as wrong usage, for asking before long work.
    [[nodiscard]] std::optional<std::string> patternOutputMistake() const;
    /// Like `savePattern`, for bytes that are no pattern.
    [[nodiscard]] ExitCode saveBytes(std::string_view bytes);
    /// None if `-o` has an extension that names no format.
    [[nodiscard]] std::optional<PatternFormat> outputFormat() const;

    void print(std::string_view text) { m_console.print(text); }
    void printLine(const std::string &line) { m_console.print(line + "\n"); }
    void printJson(const Json &value) { printLine(value.text()); }
    /// False once standard output has failed, which is then reported when the command returns.
    [[nodiscard]] bool flush() { return static_cast<bool>(m_console.flush()); }
    void warn(const Error &warning, const QString &source = {});
    void warn(std::string text) { warn(Error{ErrorKind::BadInput, std::move(text)}); }

    /// Both print one line, and give what the command should return. `source` is the file at fault.
    [[nodiscard]] ExitCode fail(const Error &error, const QString &source = {});
    [[nodiscard]] ExitCode wrongUsage(const std::string &text);

private:
    template<typename Value>
    [[nodiscard]] std::optional<Value> valueOf(std::string_view option) const
    {
        const auto entry = m_values.find(option);
        return entry == m_values.end() ? std::optional<Value>() : std::get<Value>(entry->second);
    }

    const Subcommand &m_command;
    QStringList m_operands;
    OptionValues m_values;
    Console &m_console;
    Progress &m_progress;
    /// Set if the first operand was a project.
    std::shared_ptr<const Project> m_project;
};

} // namespace lifewright
