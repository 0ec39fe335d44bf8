#include "solverrows.h"

#include "testfiles.h"
#include "testpaths.h"
#include "timedprocess.h"

#include <QFile>
#include <QTemporaryDir>

#include <stdexcept>

namespace lifewright {

std::vector<SolverTimings> measureSolver(const QString &program, int runs)
{
    const QTemporaryDir scratch;
    const QString clauses = scratch.filePath("task.cnf");
    const QString folder = sourcePath("tests/find/solve/");
    // It tells of a solution, or of none, by an exit status of 10 or 20.
    const QStringList cadical{"sh", "-c", R"(cadical -q -n "$0"; [ $? = 10 -o $? = 20 ])", clauses};
    std::vector<SolverTimings> rows;
    for (const QString &line :
         QString(fileContents(folder + "solve.tsv")).split('\n', Qt::SkipEmptyParts).mid(1)) {
        const QStringList fields = line.split('\t');
        QStringList command = fields[0].split(' ');
        if (QFile::exists(folder + command[2]))
            command[2].prepend(folder);
        const bool hasFirstAnswer = command[1] == "still" && fields[1] == "found";
        command = QStringList{program} + command + QStringList{"--threads=1", "--json"};
        if (!timeProcess(command + QStringList{"--clauses", clauses}).output.contains(fields[1]))
            throw std::runtime_error(fields[0].toStdString() + ": the result is not the table's");

        std::vector<Timing> ours;
        std::vector<Timing> theirs;
        std::vector<Timing> first;
        for (int run = 0; run < runs; ++run) {
            ours.push_back(timeProcess(command));
            theirs.push_back(timeProcess(cadical));
            first.push_back(hasFirstAnswer ? timeProcess(command + QStringList{"--raw"})
                                           : Timing());
        }
        rows.push_back({fields[0].section(' ', 1), medianOf(ours).seconds, medianOf(theirs).seconds,
                        medianOf(first).seconds});
    }
    return rows;
}

} // namespace lifewright
