package aiprof.cli.command.simulation;

import aiprof.cli.report.Terminal;
import aiprof.cli.report.findings.FindingText;
import aiprof.model.field.Profile;
import aiprof.model.profile.animation.Animation;
import aiprof.model.profile.animation.AnimationSet;
import aiprof.model.profile.character.CharacterClass;
import aiprof.model.profile.character.CharacterVariant;
import aiprof.model.source.SourceFile;
import aiprof.model.workspace.ReferenceScope;
import aiprof.model.workspace.Workspace;
import aiprof.model.workspace.WorkspaceEntry;
import aiprof.simulator.setup.Fighter;
import aiprof.simulator.setup.FighterProfile;
import aiprof.validators.finding.Finding;
import aiprof.validators.runner.Validator;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Refuses to simulate profiles that would crash the game, since the result would be meaningless. */
public final class CrashingProfileCheck {
    private final Map<Profile, ReferenceScope> profiles = new LinkedHashMap<>();
    private final List<Finding> findings = new ArrayList<>();

    private CrashingProfileCheck() {}

    /**
     * Whether these fighters can be simulated; if not, prints the findings. Only their own profiles are checked, with
     * any edits applied.
     */
    public static boolean admits(List<List<Fighter>> sides, Terminal terminal) {
        List<Finding> crashes = crashes(sides);
        if (!crashes.isEmpty()) {
            FindingText.print(terminal.err(), crashes, terminal.ansiColours());
            terminal.err()
                    .println(terminal.ansiColours().red("error") + ": Nothing was fought, because "
                            + (crashes.size() == 1 ? "this error" : "these errors") + " would crash the game.");
        }
        return crashes.isEmpty();
    }

    public static List<Finding> crashes(List<List<Fighter>> sides) {
        CrashingProfileCheck gate = new CrashingProfileCheck();
        sides.stream()
                .flatMap(List::stream)
                .flatMap(fighter -> fighter.pieces().values().stream())
                .forEach(gate::add);
        gate.findings.addAll(Validator.checkProfiles(gate.profiles));
        Map<String, Finding> crashes = new LinkedHashMap<>();
        gate.findings.stream()
                .filter(Finding::crash)
                .sorted(Finding.BY_PLACE)
                .forEach(finding -> crashes.putIfAbsent(finding.origin() + finding.message(), finding));
        return List.copyOf(crashes.values());
    }

    private void add(FighterProfile fighterProfile) {
        if (profiles.putIfAbsent(fighterProfile.profile(), fighterProfile.scope()) == null
                && fighterProfile.profile() instanceof CharacterClass own) {
            addLinks(own, fighterProfile.scope(), fighterProfile.workspace());
        }
    }

    /** The link rules read the whole mod, so they run only if a class's own links are known to be broken. */
    private void addLinks(CharacterClass own, ReferenceScope scope, Workspace workspace) {
        Set<SourceFile> files = new HashSet<>(Set.of(own.sourceRange().file()));
        Optional<AnimationSet> set =
                scope.follow(own.animations(), AnimationSet.class).found();
        while (set.isPresent() && files.add(set.get().sourceRange().file())) {
            set.get().entries().stream()
                    .flatMap(entry -> scope.follow(entry.animation(), Animation.class).found().stream())
                    .filter(animation -> workspace
                            .entryOf(animation)
                            .filter(WorkspaceEntry::isBase)
                            .isEmpty())
                    .forEach(animation -> profiles.put(animation, scope));
            set = scope.follow(set.get().parentCollection(), AnimationSet.class).found();
        }
        if (set.isPresent()
                || scope.follow(own.variant(), CharacterVariant.class).isAbsent()) {
            Validator.check(workspace).findings().stream()
                    .filter(finding -> files.contains(finding.origin().file()))
                    .forEach(findings::add);
        }
    }
}
