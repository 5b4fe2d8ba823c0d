package compare.app.grade;

import static java.nio.charset.StandardCharsets.UTF_8;

import compare.app.grade.assignment.Assignment;
import compare.app.grade.assignment.GradedCheck;
import compare.app.grade.build.Built;
import compare.app.grade.mark.Marking.Credit;
import compare.app.suite.Node;
import compare.app.suite.Section;
import compare.app.suite.SuiteCheck;
import compare.check.expect.Amounts;
import compare.host.Workspace;
import compare.host.confine.Confinement;
import compare.model.text.Visible;
import compare.side.job.Attempt;
import compare.side.job.Execution;
import compare.side.job.Inputs;
import compare.side.job.Job;
import compare.side.job.JobRunner;
import compare.side.job.OwnSpark;
import compare.side.job.Program;
import compare.side.job.Transport;
import compare.side.job.answer.Answer;
import compare.table.UserPath;
import compare.table.options.ReadOptions;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/**
 * Runs the staff's generators, references and checkers: with the grader's rights, and never where a student's job runs.
 *
 * @param solutions builds a folder of the staff's
 */
record StaffPrograms(Workspace workspace, Assignment assignment, Function<Path, Built> solutions) {
    private static final int COMMENT_LENGTH = 2000;

    /** The check with the files that its programs make for this seed in place of those programs. */
    GradedCheck frozen(GradedCheck graded, long seed) {
        if (!graded.needsStaffPrograms()) {
            return graded;
        }
        Map<String, UserPath> inputs = new LinkedHashMap<>(given(graded).byName());
        String number = graded.text("seed").orElse(Long.toString(seed));
        graded.generators()
                .forEach((name, command) -> inputs.put(
                        name,
                        named(
                                name,
                                run(
                                        graded,
                                        "generator",
                                        command.replace("{seed}", number),
                                        assignment.base(),
                                        inputs))));
        Section source = graded.check().source();
        Map<String, Section.Entry> named = new LinkedHashMap<>();
        inputs.forEach((name, path) -> named.put(
                name,
                new Section.Entry(
                        source.place(),
                        new Node.Scalar(name, source.place(), path.path().toString()))));
        Map<String, Section.Entry> entries = new LinkedHashMap<>(source.entries());
        entries.keySet().removeAll(List.of(GradedCheck.GENERATOR, GradedCheck.REFERENCE, "right"));
        if (!graded.generators().isEmpty()) {
            entries.remove("seed");
        }
        entries.put("input", new Section.Entry(source.place(), new Section("'input'", source.place(), named)));
        Section plain = new Section(source.label(), source.place(), entries);
        return graded.as(SuiteCheck.of(
                graded.text(GradedCheck.REFERENCE)
                        .map(reference -> plain.with(
                                "expected",
                                named("expected", answer(graded, reference, inputs))
                                        .path()
                                        .toString()))
                        .orElse(plain),
                GradedCheck.KEYS));
    }

    /** The checker prints the share of the answer's points, and on further lines a comment for the student. */
    Credit check(GradedCheck graded, Inputs inputs, UserPath answer) {
        Map<String, UserPath> files = new LinkedHashMap<>(inputs.byName());
        try {
            files.put("answer", joined(answer));
            for (String expected : graded.text("expected").stream().toList()) {
                files.put("expected", joined(new UserPath(assignment.base(), expected)));
            }
            String command = "{ " + graded.text(GradedCheck.CHECKER).orElseThrow() + "\n} > {output}";
            Path verdict =
                    run(graded, "checker", command, assignment.base(), files).path();
            String[] lines = (new String(Files.readAllBytes(verdict), UTF_8) + "\n").split("\n", 2);
            BigDecimal share = Amounts.share(lines[0].strip())
                    .filter(number -> number.compareTo(BigDecimal.ONE) <= 0)
                    .orElseThrow(() -> new StaffMistake(
                            graded,
                            "the checker must first print a share from 0 to 1, and printed " + Visible.key(lines[0])
                                    + "."));
            return new Credit(share, Visible.clip(lines[1].strip(), COMMENT_LENGTH));
        } catch (IOException e) {
            throw new StaffMistake(graded, e);
        }
    }

    private UserPath answer(GradedCheck graded, String reference, Map<String, UserPath> inputs) {
        if (!GradedCheck.isFolder(assignment.base(), reference)) {
            return run(graded, "reference", reference, assignment.base(), inputs);
        }
        Built solution = solutions.apply(assignment.base().resolve(reference));
        try {
            String command = graded.commands().values().iterator().next();
            return run(graded, "reference", solution.withMainClasses(command), solution.folder(), inputs);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Inputs given(GradedCheck graded) {
        Inputs inputs = new Inputs(Map.of());
        for (var option : graded.check().options().given()) {
            if (option.name().equals("input")) {
                inputs = inputs.with(Inputs.parse(assignment.base(), option.values()));
            } else if (option.name().equals(Inputs.RIGHT)) {
                inputs = inputs.with(new Inputs(Map.of(
                        Inputs.RIGHT,
                        new UserPath(assignment.base(), option.values().get(0)))));
            }
        }
        return inputs;
    }

    private UserPath run(GradedCheck graded, String role, String command, Path folder, Map<String, UserPath> inputs) {
        Job job = new Job(
                role,
                new Program.Script(command, folder, new Answer.Written("{" + Answer.PLACEHOLDER + "}")),
                new Inputs(Map.copyOf(inputs)),
                Map.of(),
                graded.text("spark-home")
                        .map(home -> new OwnSpark.Home(assignment.base().resolve(home)))
                        .orElse(null));
        Execution execution = new JobRunner(
                        workspace,
                        Confinement.NONE,
                        unused -> Transport.NONE,
                        ReadOptions.DEFAULT,
                        assignment.timeout())
                .run(job, new Attempt(Set.of(), 0, false));
        if (execution instanceof Execution.Answered answered) {
            return answered.output().path();
        }
        throw new StaffMistake(graded, "the " + role + " failed. " + ((Execution.Failed) execution).explained());
    }

    /** Under a name that tells a student what it is. */
    private UserPath named(String name, UserPath made) {
        UserPath target = new UserPath(workspace.folder("made"), name);
        try {
            Files.move(made.path(), target.path());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return target;
    }

    /** An answer's part files as one. */
    private UserPath joined(UserPath answer) throws IOException {
        UserPath whole = new UserPath(workspace.folder("joined"), "rows");
        try (OutputStream out = Files.newOutputStream(whole.path())) {
            for (Path part : answer.files()) {
                Files.copy(part, out);
            }
        }
        return whole;
    }
}
