package compare.table.text;

import static java.util.Objects.requireNonNullElse;

import compare.common.CompareException;
import compare.table.Cell;
import compare.table.Excerpt;
import compare.table.file.DataFile;
import compare.table.options.Quoting;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Settles what quotes mean in some files. Most never show, so the files are only read for it at the first record that
 * could be read in two ways. If the whole of them can, and the rows differ, that is for the user to say.
 */
public final class Quotes {
    private final List<DataFile> files;
    private final Function<DataFile, Lines> opener;
    private final Dialect dialect;
    private final int width;
    private final Expectation expectation;
    private volatile @Nullable Dialect settled;
    private volatile @Nullable Quotes peer;

    public enum Expectation {
        /** The dialect's quoting is not in doubt. */
        GIVEN,
        /** The files are CSV, in which a stray quote is damage. */
        REQUIRED,
        /** Quotes are taken off, unless the files cannot be read that way. */
        LIKELY,
        /** Quotes are data, unless only taking them off gives every row its columns. */
        UNLIKELY
    }

    /** @param doubt the message for the user, where another quoting fits too and gives other rows */
    private record Choice(Quoting quoting, @Nullable String doubt) {}

    /** What one quoting makes of the files, all of whose records it can read. */
    private record Trial(
            Quoting quoting,
            boolean fits,
            long hash,
            @Nullable String spanning) {}

    /** @param opener gives a file's lines from where its table starts */
    public Quotes(
            List<DataFile> files,
            Function<DataFile, Lines> opener,
            Dialect dialect,
            int width,
            Expectation expectation) {
        this.files = files;
        this.opener = opener;
        this.dialect = dialect;
        this.width = width;
        this.expectation = expectation;
        this.settled = expectation == Expectation.GIVEN ? dialect : null;
    }

    /** Splits the record that starts on the current line, or refuses it. */
    public List<Cell> require(Lines lines) {
        long line = lines.number();
        String text = lines.hasQuote() ? lines.text() : "";
        List<Cell> cells = cells(lines);
        if (cells == null) {
            throw lines.problem(line, Excerpt.of(text) + " " + dialect.complaint(files.get(0)));
        }
        return cells;
    }

    /** Whether all the files read as the dialect's own quoting reads them. */
    public boolean agreesWithExpected() {
        for (DataFile file : files) {
            try (Lines lines = opener.apply(file)) {
                while (settled == null && lines.advance()) {
                    if (lines.hasQuote()) {
                        cells(lines);
                    }
                }
            }
        }
        return surprise().isEmpty();
    }

    private @Nullable List<Cell> cells(Lines lines) {
        Dialect known = settled;
        if (known != null || !lines.hasQuote()) {
            return requireNonNullElse(known, dialect).cells(lines, width);
        }
        List<Cell> cells = expectation == Expectation.UNLIKELY ? null : dialect.cells(lines.text(), null);
        return cells != null && cells.stream().noneMatch(Quotes::hasEscape) ? cells : settle().cells(lines, width);
    }

    private static boolean hasEscape(Cell cell) {
        return cell instanceof Cell.Text field
                && (field.text().contains("\"") || field.text().contains("\\"));
    }

    /** What was settled, if that is not what the files led one to expect. */
    public Optional<Quoting> surprise() {
        Quoting expected = expectation == Expectation.UNLIKELY ? Quoting.NONE : dialect.quoting();
        return Optional.ofNullable(settled).map(Dialect::quoting).filter(quoting -> quoting != expected);
    }

    public synchronized Dialect settle() {
        Dialect known = settled;
        if (known == null) {
            Choice choice = choice();
            Quotes other = peer;
            if (choice.doubt() != null && (other == null || !other.isInDoubt())) {
                throw new CompareException(choice.doubt());
            }
            known = dialect.with(choice.quoting());
            settled = known;
        }
        return known;
    }

    /** Two tables with the same doubt are read in the same way, so equal files are equal under either reading. */
    void shareDoubtsWith(Quotes other) {
        peer = other;
    }

    private boolean isInDoubt() {
        return expectation != Expectation.GIVEN && choice().doubt() != null;
    }

    private Choice choice() {
        boolean plainFits = trial(Quoting.NONE).isPresent();
        if (plainFits && expectation == Expectation.UNLIKELY) {
            return new Choice(Quoting.NONE, null);
        }
        Optional<Trial> backslash = trial(Quoting.BACKSLASH);
        if (backslash.isEmpty() && !plainFits && expectation == Expectation.REQUIRED) {
            return new Choice(Quoting.DOUBLED, null);
        }
        List<Trial> readable = Stream.concat(trial(Quoting.DOUBLED).stream(), backslash.stream())
                .toList();
        List<Trial> fitting = readable.stream().filter(Trial::fits).toList();
        List<Trial> best = fitting.isEmpty() && expectation != Expectation.UNLIKELY && !plainFits ? readable : fitting;
        if (best.isEmpty()) {
            return new Choice(expectation == Expectation.REQUIRED ? Quoting.DOUBLED : Quoting.NONE, null);
        }
        Trial first = best.get(0);
        String option = files.get(0).option("quoting");
        if (best.size() > 1 && first.hash() != best.get(1).hash()) {
            return new Choice(
                    first.quoting(),
                    "%s: a backslash inside quotes is itself in standard CSV, and an escape in the CSV that Spark writes. Both fit, and give different rows. Set %2$s doubled, or %2$s backslash for Spark's."
                            .formatted(firstEscape(), option));
        }
        return new Choice(
                first.quoting(),
                plainFits && width > 1 && first.spanning() != null
                        ? "%s: a quote opens here and closes on a later line, yet each of those lines would be a whole row. Set %2$s none if they are rows, or %2$s %3$s if they are one field."
                                .formatted(
                                        first.spanning(),
                                        option,
                                        first.quoting().label())
                        : null);
    }

    private Optional<Trial> trial(Quoting quoting) {
        Dialect tried = dialect.with(quoting);
        boolean fits = true;
        long hash = 0;
        String spanning = null;
        for (DataFile file : files) {
            try (Lines lines = opener.apply(file)) {
                while (lines.advance()) {
                    if (lines.hasQuote() || quoting == Quoting.NONE) {
                        long line = lines.number();
                        List<Cell> cells = tried.cells(lines, width);
                        fits &= cells != null && fits(cells);
                        if (cells == null || (!fits && quoting == Quoting.NONE)) {
                            return Optional.empty();
                        }
                        // An escape that is read as one shortens its field, so the lengths tell the readings apart.
                        for (Cell cell : cells) {
                            hash = 31 * hash
                                    + (cell instanceof Cell.Text field
                                            ? field.text().length()
                                            : -1);
                        }
                        spanning = spanning == null && lines.number() > line ? file.place(line) : spanning;
                    }
                }
            }
        }
        return Optional.of(new Trial(quoting, fits, hash, spanning));
    }

    private boolean fits(List<Cell> cells) {
        TextRecord record = new TextRecord(0, cells);
        return record.fits(width) || record.isBlank(width);
    }

    private String firstEscape() {
        for (DataFile file : files) {
            try (Lines lines = opener.apply(file)) {
                while (lines.advance()) {
                    if (lines.hasQuote()
                            && (lines.text().contains("\\\\") || lines.text().contains("\\\""))) {
                        return file.place(lines.number());
                    }
                }
            }
        }
        return files.get(0).name();
    }
}
