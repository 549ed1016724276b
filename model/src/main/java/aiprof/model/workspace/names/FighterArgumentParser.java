package aiprof.model.workspace.names;

import aiprof.model.profile.ProfileKind;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.SpellingSuggester;
import aiprof.model.source.UsageException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * Parses a side such as {@code guard@old,weapon=pistol,count=3+ONCCboss.xml}. Punctuation inside an existing path is
 * treated as part of the path.
 */
public final class FighterArgumentParser {
    private static final int MOST_FIGHTERS = 32;

    private static final String COUNT = "count";
    private static final String NEVER = "never";
    private static final Map<String, ProfileKind> PARTS = Map.of(
            "class",
            ProfileKind.ONCC,
            "weapon",
            ProfileKind.ONWC,
            "melee",
            ProfileKind.MELE,
            "combat",
            ProfileKind.CMBT);
    private static final List<String> KEYS =
            List.of("class", "weapon", "melee", "combat", COUNT, "level", "as", "only", NEVER);
    private static final Pattern FILE_LIKE = Pattern.compile("(?i).*\\.(xml|oni|dat|zip|oni-patch)");

    private final String text;

    /** The characters that end a name. */
    private final String ends;

    private int position;

    /**
     * One term of a side: a profile, the parts to swap, and how many of it fight.
     *
     * @param label the term as it was typed, without its count
     */
    public record Term(
            String label,
            ProfileAddress subject,
            Map<ProfileKind, ProfileAddress> swaps,
            PlayerArgumentOptions player,
            int count) {}

    private FighterArgumentParser(String text, String ends) {
        this.text = text.strip();
        this.ends = ends;
    }

    static ProfileAddress parseAddress(String text) {
        return new FighterArgumentParser(text, "").address();
    }

    /** Throws a {@link UsageException} that says what is wrong with the text. */
    public static List<Term> parse(String text) {
        FighterArgumentParser syntax = new FighterArgumentParser(text, ",+");
        List<Term> terms = new ArrayList<>();
        do {
            terms.add(syntax.term());
        } while (syntax.skip('+'));
        if (syntax.position < syntax.text.length()) {
            throw syntax.refusal("it cannot go on with " + EnglishWords.quote(syntax.text.substring(syntax.position)));
        }
        if (terms.stream().mapToInt(Term::count).sum() > MOST_FIGHTERS) {
            throw syntax.refusal("a side has at most " + MOST_FIGHTERS + " fighters");
        }
        return terms;
    }

    private Term term() {
        int start = position;
        ProfileAddress subject = address();
        StringBuilder label = new StringBuilder(text.substring(start, position).strip());
        Map<ProfileKind, ProfileAddress> swaps = new EnumMap<>(ProfileKind.class);
        Set<String> given = new HashSet<>();
        int count = 1;
        OptionalInt level = OptionalInt.empty();
        Optional<ProfileAddress> character = Optional.empty();
        Optional<String> only = Optional.empty();
        List<String> never = new ArrayList<>();
        while (skip(',')) {
            start = position;
            String key = key();
            if (!given.add(key) && !key.equals(NEVER)) {
                throw refusal(key + " is given twice");
            }
            switch (key) {
                case COUNT -> count = count();
                case "level" -> level = OptionalInt.of(level());
                case "as" -> character = Optional.of(address());
                case "only" -> only = Optional.of(upTo(ends));
                case NEVER -> never.add(upTo(ends));
                default -> swaps.put(Objects.requireNonNull(PARTS.get(key)), address());
            }
            if (!key.equals(COUNT)) {
                label.append(',').append(text.substring(start, position).strip());
            }
        }
        if (level.isPresent() && character.isPresent()) {
            throw refusal("level and as both choose the player's character. Give one");
        }
        return new Term(
                label.toString(),
                subject,
                swaps,
                new PlayerArgumentOptions(level, character, only, List.copyOf(never)),
                count);
    }

    private String key() {
        String key = upTo("=,+").toLowerCase(Locale.ROOT);
        if (!KEYS.contains(key)) {
            throw refusal(EnglishWords.quote(key) + " is not a part. Write "
                    + SpellingSuggester.nearest(key, KEYS).orElse(EnglishWords.list(KEYS, "or")));
        }
        if (!skip('=')) {
            throw refusal(key + " needs a value, as in " + key + "="
                    + (key.equals(COUNT) || key.equals("level") ? "3" : "NAME"));
        }
        return key;
    }

    private int level() {
        String digits = upTo(ends);
        if (!digits.matches("[0-9]{1,3}")) {
            throw refusal("level must be a level's number");
        }
        return Integer.parseInt(digits);
    }

    private int count() {
        String digits = upTo(ends);
        if (!digits.matches("0*[1-9][0-9]{0,3}")) {
            throw refusal("count must be a whole number from 1 to " + MOST_FIGHTERS);
        }
        return Integer.parseInt(digits);
    }

    private ProfileAddress address() {
        String file = existing("#" + ends, Files::isRegularFile);
        if (!file.isEmpty()) {
            return new ProfileAddress(skip('#') ? upTo(ends) : "", file, "");
        }
        String name = upTo("@" + ends);
        String beforeHash = name.split("#", -1)[0];
        if (FILE_LIKE.matcher(beforeHash).matches()) {
            String fault = isPath(beforeHash, Files::exists) ? " is not an ordinary file." : " does not exist.";
            throw new UsageException(EnglishWords.quote(beforeHash)
                    + (isPath(beforeHash, path -> true) ? fault : " cannot be a path on this system."));
        }
        if (name.isEmpty()) {
            throw refusal("a name is missing");
        }
        return new ProfileAddress(name, "", skip('@') ? copy() : "");
    }

    private String copy() {
        String path = existing(ends, Files::exists);
        if (path.isEmpty()) {
            throw refusal("the path " + EnglishWords.quote(upTo(ends)) + " after @ does not exist");
        }
        return path;
    }

    /** Takes the longest path from here that passes the test and ends at a delimiter; empty if there is none. */
    private String existing(String delimiters, Predicate<Path> test) {
        for (int end = text.length(); end > position; end--) {
            if (end == text.length() || delimiters.indexOf(text.charAt(end)) >= 0) {
                String path = text.substring(position, end).strip();
                if (isPath(path, test)) {
                    position = end;
                    return path;
                }
            }
        }
        return "";
    }

    private static boolean isPath(String path, Predicate<Path> test) {
        try {
            return test.test(Path.of(path));
        } catch (InvalidPathException notAPath) {
            return false;
        }
    }

    private String upTo(String delimiters) {
        int start = position;
        while (position < text.length() && delimiters.indexOf(text.charAt(position)) < 0) {
            position++;
        }
        return text.substring(start, position).strip();
    }

    private boolean skip(char delimiter) {
        boolean there = position < text.length() && text.charAt(position) == delimiter;
        position += there ? 1 : 0;
        return there;
    }

    private UsageException refusal(String reason) {
        return new UsageException("Cannot read the " + (ends.isEmpty() ? "name " : "fighter ")
                + EnglishWords.quote(text) + ": " + reason + ".");
    }
}
