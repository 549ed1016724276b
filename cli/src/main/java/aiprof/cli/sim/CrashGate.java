package aiprof.cli.sim;

import aiprof.cli.common.Terminal;
import aiprof.cli.findings.FindingText;
import aiprof.model.profile.animation.AnimationSet;
import aiprof.model.profile.character.CharacterClass;
import aiprof.model.profile.character.CharacterVariant;
import aiprof.model.source.SourceFile;
import aiprof.simulator.roster.Fighter;
import aiprof.simulator.roster.Piece;
import aiprof.validators.Validator;
import aiprof.validators.finding.Finding;
import aiprof.validators.rule.ProfileRule;
import aiprof.validators.rule.Reporter;
import aiprof.validators.rule.Rule;
import aiprof.validators.rules.Rules;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Refuses to fight profiles that would crash the game, since the result would mean nothing. */
public final class CrashGate {
    private CrashGate() {}

    /** Whether these fighters may fight. If not, the findings are printed. Only their own profiles count, as they are after any edit. */
    public static boolean admits(List<List<Fighter>> sides, Terminal terminal) {
        List<Piece> pieces = sides.stream()
                .flatMap(List::stream)
                .flatMap(fighter -> fighter.pieces().values().stream())
                .distinct()
                .toList();
        Map<String, Finding> crashes = new LinkedHashMap<>();
        Stream.concat(
                        Rules.all().stream().flatMap(rule -> ofProfiles(rule, pieces)),
                        pieces.stream().flatMap(CrashGate::ofLinks))
                .filter(Finding::crash)
                .sorted(Finding.BY_PLACE)
                .forEach(finding -> crashes.putIfAbsent(finding.origin() + finding.message(), finding));
        if (!crashes.isEmpty()) {
            FindingText.print(terminal.err(), List.copyOf(crashes.values()), terminal.paint());
            terminal.err()
                    .println(terminal.paint().red("error") + ": Nothing was fought, because "
                            + (crashes.size() == 1 ? "this error" : "these errors") + " would crash the game.");
        }
        return crashes.isEmpty();
    }

    private static Stream<Finding> ofProfiles(Rule rule, List<Piece> pieces) {
        Reporter reporter = new Reporter(rule.id());
        if (rule instanceof ProfileRule<?> profileRule) {
            pieces.forEach(piece -> profileRule.checkIfOwn(piece.profile(), piece.scope(), reporter));
        }
        return reporter.findings().stream();
    }

    /** The rules about links read the whole mod, so they run only once a class's own links are known to be broken. */
    private static Stream<Finding> ofLinks(Piece piece) {
        if (!(piece.profile() instanceof CharacterClass own) || piece.isBuiltIn()) {
            return Stream.empty();
        }
        Set<SourceFile> files = new HashSet<>(Set.of(own.origin().file()));
        Optional<AnimationSet> set =
                piece.scope().follow(own.animations(), AnimationSet.class).found();
        while (set.isPresent() && files.add(set.get().origin().file())) {
            set = piece.scope()
                    .follow(set.get().parentCollection(), AnimationSet.class)
                    .found();
        }
        boolean broken = set.isPresent()
                || piece.scope().follow(own.variant(), CharacterVariant.class).isAbsent();
        return broken
                ? Validator.check(piece.workspace()).findings().stream()
                        .filter(finding -> files.contains(finding.origin().file()))
                : Stream.empty();
    }
}
