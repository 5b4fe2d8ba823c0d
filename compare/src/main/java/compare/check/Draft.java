package compare.check;

import compare.check.Judgement.Pair;
import compare.check.findings.Findings;
import compare.check.trace.Tracing;
import compare.host.Installation;
import compare.model.Comparison;
import compare.model.Difference;
import compare.model.InputSummary;
import compare.model.KeyProfile;
import compare.model.Run;
import compare.model.Setup;
import compare.model.Verdict;
import compare.model.search.HuntReport;
import compare.model.search.ShrunkCase;
import compare.model.search.StressGrid;
import compare.side.JobSide;
import compare.side.Result;
import compare.side.Side;
import compare.side.Staged;
import compare.side.Task;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A check's report while the searches add to it. */
final class Draft {
    private final Session session;
    private final Check check;
    private final Judgement plain;
    private final Runner.Detail detail;
    private final boolean alone;
    private final @Nullable Staged staged;
    private final Map<String, Path> attachments = new LinkedHashMap<>();
    private final List<String> remarks = new ArrayList<>();
    private Verdict verdict;
    private List<StressGrid.Trial> trials = List.of();
    private @Nullable ShrunkCase shrunk;
    private @Nullable HuntReport hunt;

    Draft(Session session, Judgement judged, Runner.Detail detail) {
        this.session = session;
        this.detail = detail;
        check = session.check();
        alone = check.sides().size() == 1
                && check.truth() == null
                && judged.failed().isEmpty();
        plain = alone
                ? new Judgement(
                        judged.verdict(),
                        judged.results(),
                        null,
                        List.of(session.alone(judged.produced().get(0))))
                : judged;
        verdict = plain.verdict();
        Task task = check.setting().task();
        staged = task != null && task.builtIn() ? session.bench().staged(check.inputs()) : null;
    }

    Verdict verdict() {
        return verdict;
    }

    void stressed(List<StressGrid.Trial> tried) {
        trials = tried;
        verdict = Judge.underStress(verdict, alone, tried);
    }

    void shrunk(ShrunkCase found, Path folder) {
        shrunk = found;
        attachments.put("shrunk", folder);
    }

    void hunted(HuntReport report, Path cases) {
        hunt = report;
        verdict = Judge.afterHunt(verdict, report);
        attachments.put("found", cases);
    }

    /** A sentence for the end of the verdict. */
    void remark(String sentence) {
        remarks.add(sentence);
    }

    Outcome finish() {
        Task task = check.setting().task();
        KeyProfile keys =
                staged != null && staged.isComplete() ? staged.census().orElse(null) : null;
        List<Run> runs = Runs.of(plain);
        attach();
        boolean stored = verdict.agrees() && detail.digest();
        String summary = Summary.of(check, plain, trials);
        Comparison comparison = new Comparison(
                verdict,
                Subject.of(check, staged),
                String.join(
                        " ",
                        Stream.concat(
                                        Stream.of(hunt == null ? summary : Summary.afterHunt(summary, hunt)),
                                        remarks.stream())
                                .toList()),
                task == null ? null : task.workload(),
                inputs(),
                runs,
                plain.skipped().stream()
                        .map(skipped -> new Comparison.Skipped(
                                skipped.side().engine(), skipped.side().strategy(), skipped.reason()))
                        .toList(),
                differences(),
                stored ? plain.pairs().get(0).match().digest() : null,
                keys,
                Findings.of(
                        staged == null || task == null ? null : task.workload(),
                        runs,
                        keys,
                        check.recipe().arguments()),
                trials.isEmpty() ? null : new StressGrid(check.setting().seed(), trials),
                shrunk,
                new Setup(check.recipe().arguments(), Installation.versions(), Subject.settings(check, staged)),
                plain.pairs().stream()
                        .flatMap(pair -> pair.match().reliedOn().stream())
                        .distinct()
                        .toList(),
                hunt,
                new Tracing(session, plain, runs).trace());
        List<String> unmet =
                verdict == Verdict.FAILED ? List.of() : check.expectations().unmet(comparison);
        return new Outcome(comparison, unmet, attachments, plain);
    }

    private List<InputSummary> inputs() {
        return Stream.concat(Stream.ofNullable(plain.truth()), plain.results().stream())
                .flatMap(result -> result instanceof Result.Produced made ? made.inputs().stream() : Stream.empty())
                .distinct()
                .toList();
    }

    /** Where one side is the odd one, its difference from one other says it all. */
    private List<Difference> differences() {
        Optional<Side> odd = plain.oddOne();
        Stream<Pair> told = odd.isPresent() ? plain.pairsOf(odd.get()).limit(1) : plain.pairs().stream();
        return told.flatMap(pair -> pair.match().tables().stream())
                .filter(table ->
                        table.verdict() != Verdict.IDENTICAL || table.table() != null || table.acceptedRows() > 0)
                .toList();
    }

    private void attach() {
        for (Result result : plain.results()) {
            Path evidence = result.evidence();
            if (evidence != null) {
                attachments.put("evidence/" + result.side().name(), evidence);
            }
            if (check.keepsOutputs() && result instanceof Result.Produced made && made.side() instanceof JobSide) {
                attachments.put(
                        "outputs/" + made.side().name(),
                        session.bench().copyOf(Session.output(made).path()));
            }
        }
        for (Pair pair : plain.pairs()) {
            String whose = plain.truth() != null
                    ? "-" + pair.left().side().name()
                    : plain.results().size() == 2
                            ? ""
                            : "-" + pair.left().side().name() + "."
                                    + pair.right().side().name();
            if (pair.differingRows() != null) {
                attachments.put("differences" + whose + ".jsonl", pair.differingRows());
            }
        }
        if (staged != null && staged.isComplete() && verdict.agrees() && detail.files()) {
            session.workspace().progress("Writing the result");
            Path file = session.workspace().folder("attachment").resolve("result.jsonl");
            staged.columns().writeJsonLines(staged.database(), file);
            attachments.put("result.jsonl", file);
        }
    }
}
