package compare.check.hunt;

import compare.check.Check;
import compare.check.Judgement;
import compare.check.Session;
import compare.check.hunt.code.Clues;
import compare.check.hunt.code.Coverage;
import compare.check.hunt.code.JobCode;
import compare.check.hunt.shape.Column;
import compare.check.hunt.shape.Shape;
import compare.check.hunt.trial.Exclusions;
import compare.check.hunt.trial.Trials;
import compare.check.shrink.Variation;
import compare.common.CompareException;
import compare.match.Matcher;
import compare.model.search.HuntReport;
import compare.side.JobSide;
import compare.side.Side;
import compare.side.job.Program;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Searches, from a sample on which the sides agree, for inputs on which they do not. */
public final class Hunt {
    private static final int ANSWER_LINES = 200;

    private final Session session;
    private final HuntOptions options;
    private final List<Side> sides;
    private final @Nullable Side truth;
    private final Sample sample;
    private final List<HuntReport.Find> found = new ArrayList<>();
    private final List<List<List<String>>> records = new ArrayList<>();

    /** Reads the sample, and refuses a check that cannot be hunted before any job has run. */
    public static Hunt prepare(Session session, HuntOptions options) {
        return new Hunt(session, options);
    }

    private Hunt(Session given, HuntOptions options) {
        this.options = options;
        Check check = onFiles(given);
        session = new Session(check, given.bench());
        sides = given.check().sides().stream().filter(Side::followsInputs).toList();
        truth = check.truth() != null && check.truth().followsInputs() ? check.truth() : null;
        if (sides.size() + (truth == null ? 0 : 1) < 2
                || check.inputs().byName().isEmpty()) {
            throw new CompareException("--hunt needs two answers to each input that it makes up:"
                    + " two jobs that share an --input, or a job and --workload.");
        }
        sample = Sample.read(
                Variation.of(check.inputs(), sides),
                check.setting(),
                truth != null
                        || sides.stream()
                                .anyMatch(side ->
                                        side instanceof JobSide job && job.job().program() instanceof Program.Query));
        Exclusions.of(Shape.of(sample.inputs(), List.of(), Set.of()), options.skipped());
    }

    private static Check onFiles(Session session) {
        Check check = session.check();
        if (check.setting().task() == null || !check.inputs().byName().isEmpty()) {
            return check;
        }
        return check.recipe().onFiles(session.bench().asFiles(check.inputs()));
    }

    /** Tells {@code soFar} of each find at once, so that it outlasts an interruption. */
    public HuntReport run(Judgement plain, Consumer<HuntReport> soFar) {
        List<Clues.Collector> constants = new ArrayList<>();
        Map<Side, Coverage> coverage = new LinkedHashMap<>();
        sides.forEach(side -> {
            if (side instanceof JobSide job) {
                constants.add(read(job, coverage).constants());
            }
        });
        Clues clues = Clues.of(constants);
        List<String> answer = Matcher.preview(
                session.workspace(), Session.output(plain.produced().get(0)), ANSWER_LINES);
        Shape shape = Shape.of(sample.inputs(), answer, Set.copyOf(clues.texts()));
        SideRig rig = new SideRig(session, sample, sides, truth);
        Ground ground =
                new Ground(shape, new Trials(shape, clues), rig, options.budget(), session.workspace()::progress);
        Finds finds = new Finds(ground, Exclusions.of(shape, options.skipped()), options.finds());
        Search search = new Search(ground, finds, options.seed(), rig.measure(coverage, sample.records()));
        Function<HuntReport.Ending, HuntReport> report = ending -> {
            Map<String, Long> tried = new LinkedHashMap<>();
            search.tried().forEach((kind, trials) -> tried.put(kind.label(), trials));
            return new HuntReport(
                    options.seed(),
                    ground.runs(),
                    ending,
                    tried,
                    shape.keys().stream().map(Column::title).toList(),
                    search.refused(),
                    finds.unconfirmed(),
                    rig.reach(),
                    List.copyOf(found));
        };
        return report.apply(search.run(find -> {
            keep(find);
            soFar.accept(report.apply(HuntReport.Ending.STOPPED));
        }));
    }

    /** A new folder that holds each find so far as {@code N/}: its inputs, and a suite that runs them. */
    public Path writeCases() {
        Path folder = session.workspace().folder("found");
        for (int number = 1; number <= records.size(); number++) {
            Path own = folder.resolve(Integer.toString(number));
            session.check()
                    .recipe()
                    .writeCase(
                            "found-" + number,
                            sample.write(records.get(number - 1), own),
                            Set.of(),
                            own.resolve("compare.yaml"));
        }
        return folder;
    }

    private JobCode read(JobSide side, Map<Side, Coverage> coverage) {
        boolean trusted = session.bench().trustsCommands();
        if (side.job().program() instanceof Program.Script script) {
            JobCode code = JobCode.ofCommand(script.text(), script.folder(), trusted);
            if (trusted) {
                Coverage.of(
                                side.title(),
                                script.text(),
                                code,
                                session.workspace().folder("coverage"))
                        .ifPresent(measured -> coverage.put(side, measured));
            }
            return code;
        }
        return JobCode.ofQuery(((Program.Query) side.job().program()).file(), trusted);
    }

    private void keep(Finds.Found find) {
        records.add(find.records());
        found.add(new HuntReport.Find(
                find.cause(),
                find.malformed(),
                find.records().stream().mapToLong(List::size).sum(),
                find.minimal(),
                sample.preview(find.records()),
                find.outcome().answers(),
                find.outcome().difference()));
    }
}
