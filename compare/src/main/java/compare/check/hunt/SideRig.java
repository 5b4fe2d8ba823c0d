package compare.check.hunt;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MappingIterator;
import com.fasterxml.jackson.databind.ObjectMapper;
import compare.check.Judgement;
import compare.check.Session;
import compare.check.hunt.code.Coverage;
import compare.common.CompareException;
import compare.host.Problems;
import compare.match.Matcher;
import compare.model.search.HuntReport;
import compare.side.Bench;
import compare.side.JobSide;
import compare.side.Result;
import compare.side.Setting;
import compare.side.Side;
import compare.side.job.Inputs;
import compare.table.options.ReadOptions;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;

/** The check's own sides, on the real engines. */
final class SideRig implements Rig {
    private static final int SHOWN_LINES = 12;
    private static final int FAILURE_LINES = 8;
    private static final int MOST_TRACES = 20_000;
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    private final Session session;
    private final Sample sample;
    private final List<Side> sides;
    private final @Nullable Side truth;
    private final Map<Side, Coverage> coverage = new LinkedHashMap<>();
    private Duration longest = Duration.ZERO;

    SideRig(Session session, Sample sample, List<Side> sides, @Nullable Side truth) {
        this.session = session;
        this.sample = sample;
        this.sides = sides;
        this.truth = truth;
    }

    /** Measures from now on, unless that changes what the sides make of the sample. Returns what the sample reaches. */
    Set<String> measure(Map<Side, Coverage> measured, List<List<String>> records) {
        if (measured.isEmpty()) {
            return Set.of();
        }
        coverage.putAll(measured);
        Outcome outcome = attempt(records);
        if (outcome.status() != Status.AGREE) {
            coverage.clear();
            return Set.of();
        }
        return outcome.reached();
    }

    List<HuntReport.Reach> reach() {
        return coverage.values().stream().flatMap(side -> side.reach().stream()).toList();
    }

    @Override
    public Outcome attempt(List<List<String>> records) {
        List<Side> measured = sides.stream()
                .map(side -> side instanceof JobSide job && coverage.containsKey(side)
                        ? job.running(coverage.get(side).command())
                        : side)
                .toList();
        // A large number can send a job into a loop that would outlast the hunt.
        Duration limit = longest.isZero()
                ? timeout()
                : Collections.min(List.of(timeout(), PATIENCE.plus(longest.multipliedBy(4))));
        long start = System.nanoTime();
        Outcome outcome = run(measured, records, true, limit);
        if (outcome.status() != Status.UNDECIDED) {
            longest = Collections.max(List.of(longest, Duration.ofNanos(System.nanoTime() - start)));
        }
        return outcome;
    }

    @Override
    public Outcome confirm(List<List<String>> records) {
        return run(sides, records, false, timeout());
    }

    @Override
    public boolean canHold(List<List<String>> records) {
        Path folder = session.workspace().folder("trial");
        try {
            sample.write(records, folder);
            return true;
        } catch (CompareException unfit) {
            return false;
        } finally {
            FileUtils.deleteQuietly(folder.toFile());
        }
    }

    private Duration timeout() {
        return session.check().setting().timeout();
    }

    private Outcome run(List<Side> running, List<List<String>> records, boolean warm, Duration limit) {
        Path folder = session.workspace().folder("trial");
        // A bench holds each input that a reference has read until it is closed.
        Setting usual = session.check().setting();
        // A find must also show as its ready case will be read, with nothing known of the sample.
        ReadOptions reading = warm ? sample.pinned(usual.reading()) : usual.reading();
        try (Bench bench = session.bench().another(usual.forSearch(reading, limit))) {
            Inputs inputs = sample.write(records, folder);
            Judgement judged = new Session(session.check(), bench).search(running, truth, inputs, warm, true);
            return outcome(judged, limit);
        } catch (CompareException unreadable) {
            reached();
            return Outcome.UNDECIDED;
        } finally {
            FileUtils.deleteQuietly(folder.toFile());
        }
    }

    private Set<String> reached() {
        Set<String> reached = new HashSet<>();
        coverage.values().forEach(side -> reached.addAll(side.collect()));
        return reached;
    }

    private Outcome outcome(Judgement judged, Duration limit) {
        Set<String> reached = reached();
        List<Result.Failed> failed = judged.failed();
        if ((judged.produced().isEmpty() && truth == null)
                || failed.stream().anyMatch(side -> side.cause().startsWith(Problems.timedOut(limit)))) {
            return Outcome.UNDECIDED;
        }
        long rows = judged.pairs().stream()
                .mapToLong(pair -> pair.match().leftRows())
                .max()
                .orElse(0);
        if (judged.verdict().agrees()) {
            return new Outcome(Status.AGREE, rows, reached, null, List.of(), List.of());
        }
        List<Trace> traces = new ArrayList<>();
        failed.forEach(side -> traces.add(new Trace(side.cause(), "")));
        judged.mismatch().map(Judgement.Pair::differingRows).ifPresent(file -> read(file, traces));
        return new Outcome(
                Status.PART,
                rows,
                reached,
                judged.mismatch().map(pair -> pair.match().leading()).orElse(null),
                Stream.concat(judged.results().stream(), Stream.ofNullable(judged.truth()))
                        .map(this::answer)
                        .toList(),
                traces);
    }

    private HuntReport.Answer answer(Result result) {
        String side = result.side().title();
        return result instanceof Result.Produced produced
                ? new HuntReport.Answer(
                        side, false, Matcher.preview(session.workspace(), Session.output(produced), SHOWN_LINES))
                : new HuntReport.Answer(
                        side,
                        true,
                        ((Result.Failed) result)
                                .cause()
                                .lines()
                                .limit(FAILURE_LINES)
                                .toList());
    }

    private static void read(Path differingRows, List<Trace> traces) {
        try (MappingIterator<JsonNode> rows =
                new ObjectMapper().readerFor(JsonNode.class).readValues(differingRows.toFile())) {
            while (rows.hasNext() && traces.size() < MOST_TRACES) {
                JsonNode row = rows.next();
                traces.add(
                        new Trace(cells(row.path("key")), cells(row.path("left")) + "\n" + cells(row.path("right"))));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String cells(JsonNode row) {
        return row.valueStream().map(JsonNode::asText).collect(joining("\t"));
    }
}
