package compare.check.hunt.code;

import compare.model.search.HuntReport;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jacoco.core.analysis.Analyzer;
import org.jacoco.core.analysis.CoverageBuilder;
import org.jacoco.core.analysis.IClassCoverage;
import org.jacoco.core.analysis.ICounter;
import org.jacoco.core.analysis.IMethodCoverage;
import org.jacoco.core.data.ExecutionData;
import org.jacoco.core.data.ExecutionDataStore;
import org.jacoco.core.instr.Instrumenter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Measures which branches of one side's classes have run, in copies of its jars that JaCoCo has instrumented. */
public final class Coverage {
    private static final String PROBES = Type.getInternalName(Probes.class);

    private final String side;
    private final Path dumps;
    private final List<byte[]> classes = new ArrayList<>();
    private final Map<Long, String> names = new HashMap<>();
    private final ExecutionDataStore reached = new ExecutionDataStore();
    private String command;

    private Coverage(String side, String command, Path dumps) {
        this.side = side;
        this.command = command;
        this.dumps = dumps;
    }

    /** Empty where the command itself names no jar with the job's classes. */
    public static Optional<Coverage> of(String side, String command, JobCode code, Path folder) {
        try {
            Coverage coverage = new Coverage(side, command, Files.createDirectory(folder.resolve("probes")));
            for (JarClasses jar : code.jars()) {
                // A jar that the command names twice is probably built by it.
                Matcher named = Pattern.compile("(?<![\\w./-])" + Pattern.quote(jar.word()) + "(?![\\w./-])")
                        .matcher(coverage.command);
                if (!jar.classes().isEmpty() && named.results().count() == 1) {
                    Path copy = Files.createTempDirectory(folder, "jar")
                            .resolve(jar.jar().getFileName());
                    coverage.instrument(jar, copy);
                    coverage.command = named.replaceFirst(Matcher.quoteReplacement(copy.toString()));
                }
            }
            return Optional.of(coverage).filter(made -> !made.classes.isEmpty());
        } catch (IOException notInstrumented) {
            return Optional.empty();
        }
    }

    /** The side's command, with the measured jars in place of the user's. */
    public String command() {
        return command;
    }

    private void instrument(JarClasses jar, Path copy) throws IOException {
        Instrumenter instrumenter = new Instrumenter((id, name, count, method) -> {
            names.put(id, name);
            method.visitLdcInsn(id);
            method.visitLdcInsn(count);
            method.visitLdcInsn(dumps.toString());
            method.visitMethodInsn(Opcodes.INVOKESTATIC, PROBES, "of", "(JILjava/lang/String;)[Z", false);
            return 4;
        });
        try (var out = Files.newOutputStream(copy)) {
            Files.copy(jar.jar(), out);
        }
        try (FileSystem entries = FileSystems.newFileSystem(copy);
                InputStream probes = Objects.requireNonNull(Probes.class.getResourceAsStream("Probes.class"))) {
            for (Map.Entry<String, byte[]> type : jar.classes().entrySet()) {
                Files.write(entries.getPath(type.getKey()), instrumenter.instrument(type.getValue(), type.getKey()));
            }
            Path runtime = entries.getPath(PROBES + ".class");
            Files.createDirectories(runtime.getParent());
            Files.write(runtime, probes.readAllBytes());
        }
        classes.addAll(jar.classes().values());
    }

    /** The probes that have fired since the last call. */
    public Set<String> collect() {
        Set<String> fired = new HashSet<>();
        try (Stream<Path> files = Files.list(dumps)) {
            for (Path file : files.toList()) {
                read(new DataInputStream(new ByteArrayInputStream(Files.readAllBytes(file))), fired);
                Files.delete(file);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return fired;
    }

    private void read(DataInputStream dump, Set<String> fired) throws IOException {
        try {
            for (int left = dump.readInt(); left > 0; left--) {
                long id = dump.readLong();
                boolean[] probes = new boolean[dump.readInt()];
                for (int probe = 0; probe < probes.length; probe++) {
                    probes[probe] = dump.readBoolean();
                    if (probes[probe]) {
                        fired.add(side + " " + id + " " + probe);
                    }
                }
                reached.put(new ExecutionData(id, names.getOrDefault(id, ""), probes));
            }
        } catch (EOFException cutShort) {
            // The job was ended while it wrote.
        }
    }

    /** Empty where no probe came back, so that nothing is known. */
    public Optional<HuntReport.Reach> reach() {
        CoverageBuilder lines = new CoverageBuilder();
        try {
            for (byte[] type : classes) {
                new Analyzer(reached, lines).analyzeClass(type, side);
            }
        } catch (IOException | IllegalStateException unreadable) {
            return Optional.empty();
        }
        int branches = 0;
        int taken = 0;
        Map<String, SortedSet<Integer>> missed = new TreeMap<>();
        for (IClassCoverage type : lines.getClasses()) {
            // No input leads to another constructor or another way through a driver, whose exit hides its last line.
            for (IMethodCoverage method : type.getMethods()) {
                if (!Set.of("<init>", "main").contains(method.getName())) {
                    branches += method.getBranchCounter().getTotalCount();
                    taken += method.getBranchCounter().getCoveredCount();
                    IntStream.rangeClosed(method.getFirstLine(), method.getLastLine())
                            .filter(line -> type.getLine(line).getStatus() == ICounter.NOT_COVERED)
                            .forEach(line -> missed.computeIfAbsent(
                                            Objects.requireNonNullElse(type.getSourceFileName(), type.getName()),
                                            file -> new TreeSet<>())
                                    .add(line));
                }
            }
        }
        List<String> places = missed.entrySet().stream()
                .map(file -> file.getKey() + ":" + ranges(file.getValue()))
                .toList();
        return reached.getContents().isEmpty()
                ? Optional.empty()
                : Optional.of(new HuntReport.Reach(side, taken, branches, places));
    }

    /** Such as "12-14,31". */
    private static String ranges(SortedSet<Integer> lines) {
        StringBuilder text = new StringBuilder();
        for (int line : lines) {
            if (!lines.contains(line - 1)) {
                text.append(text.isEmpty() ? "" : ",").append(line);
            } else if (!lines.contains(line + 1)) {
                text.append('-').append(line);
            }
        }
        return text.toString();
    }
}
