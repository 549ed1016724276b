package aiprof.model.format.script;

import aiprof.model.source.EnglishWords;
import aiprof.model.source.SourceRange;
import aiprof.model.source.TsvResourceReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A command or a variable of the game.
 *
 * @param parameters as users read them, such as {@code string|int [int]}
 * @param forms the parameter lists that the game tries, in order; none if the command takes anything
 * @param roles what each argument means, such as {@code flag-id}; a last one that ends in dots repeats
 * @param words by position from 1, the words that the command itself accepts there; position 0 stands for all
 */
public record ScriptBuiltIn(
        String name,
        ScriptType type,
        Set<Trait> traits,
        String parameters,
        List<List<ScriptParameter>> forms,
        List<String> roles,
        Map<Integer, List<String>> words,
        String meaning)
        implements ScriptSymbol {
    private static final String REPEATS = "...";
    private static final int MOST_CHOICES_LISTED = 16;
    private static final Map<String, String> ROLE_PHRASES =
            TsvResourceReader.rows(ScriptBuiltIn.class, "roles.tsv").stream()
                    .collect(Collectors.toMap(row -> row[0], row -> row[1]));

    /** What else is known of a built-in. */
    public enum Trait {
        COMMAND,
        VARIABLE,
        /** It can suspend its thread. */
        WAITS,
        /** Only developer builds of the game are known to have it. */
        DEVELOPER,
        /** Its words may be in any letter case. */
        ANY_CASE
    }

    public boolean has(Trait trait) {
        return traits.contains(trait);
    }

    @Override
    public boolean isCallable() {
        return has(Trait.COMMAND);
    }

    @Override
    public String signature() {
        return isCallable()
                ? type + " " + name + "(" + (forms.isEmpty() && parameters.isEmpty() ? REPEATS : parameters) + ")"
                : "var " + type + " " + name;
    }

    @Override
    public Optional<SourceRange> definition() {
        return Optional.empty();
    }

    /** Sentences on what it does and what its arguments are, for the manual and for hover text. */
    public List<String> description() {
        List<String> sentences = new ArrayList<>(List.of(meaning));
        for (int index = 0; index < roles.size(); index++) {
            List<String> choices = choicesAt(index);
            String content = choices.isEmpty()
                    ? ROLE_PHRASES.getOrDefault(roleAt(index), "")
                    : EnglishWords.shortList(choices, "or", MOST_CHOICES_LISTED);
            if (!content.isEmpty()) {
                sentences.add("Argument " + (index + 1) + (roles.get(index).endsWith(REPEATS) ? " and on: " : ": ")
                        + content + ".");
            }
        }
        sentences.add(has(Trait.WAITS) ? "It can make its thread wait." : "");
        sentences.add(has(Trait.DEVELOPER) ? "Only developer builds are known to have it." : "");
        sentences.removeIf(String::isEmpty);
        return sentences;
    }

    /** The role of an argument, counted from 0; empty past the last. */
    public String roleAt(int index) {
        String last = roles.isEmpty() ? "" : roles.get(roles.size() - 1);
        return (index < roles.size() ? roles.get(index) : last.endsWith(REPEATS) ? last : "").replace(REPEATS, "");
    }

    /** The words that the command itself accepts for an argument, counted from 0; none if it checks none. */
    public List<String> wordsAt(int index) {
        return words.getOrDefault(index + 1, words.getOrDefault(0, ScriptBuiltInCatalog.animationWords(roleAt(index))));
    }

    /** Every word that an argument can be, whether the command or its form lists it. */
    public List<String> choicesAt(int index) {
        return Stream.concat(
                        wordsAt(index).stream(),
                        forms.stream()
                                .filter(form -> index < form.size())
                                .flatMap(form -> form.get(index).values().stream()))
                .distinct()
                .toList();
    }
}
