package aiprof.simulator.setup;

import aiprof.model.profile.ProfileKind;
import aiprof.model.source.UsageException;
import aiprof.model.workspace.names.FieldAssignment;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Overrides field values without editing a file. A value that names another profile swaps it in. */
final class FieldOverrides {
    private static final Map<String, ProfileKind> LINKS = Map.of(
            "class",
            ProfileKind.ONCC,
            "weapon",
            ProfileKind.ONWC,
            "meleeid",
            ProfileKind.MELE,
            "combatid",
            ProfileKind.CMBT);

    private final List<FieldAssignment> values = new ArrayList<>();
    private final Map<ProfileKind, FieldAssignment> links = new EnumMap<>(ProfileKind.class);

    FieldOverrides(List<FieldAssignment> assignments) {
        for (FieldAssignment assignment : assignments) {
            ProfileKind linked = LINKS.get(assignment
                    .field()
                    .toString()
                    .replaceFirst(".*/", "")
                    .strip()
                    .toLowerCase(Locale.ROOT));
            if (linked == null) {
                values.add(assignment);
            } else {
                links.put(linked, assignment);
            }
        }
    }

    FighterRequest swap(FighterRequest fighterRequest) {
        Map<ProfileKind, ProfileAddress> swaps = new EnumMap<>(ProfileKind.class);
        swaps.putAll(fighterRequest.swaps());
        links.forEach((kind, link) -> swaps.put(
                kind,
                new ProfileAddress(
                        link.value().isBlank() ? "none" : link.value().strip(), "", "")));
        return new FighterRequest(fighterRequest.label(), fighterRequest.subject(), swaps, fighterRequest.count());
    }

    List<Fighter> edit(List<Fighter> members) {
        List<Fighter> edited = members;
        for (FieldAssignment assignment : values) {
            edited = apply(assignment, edited);
        }
        return edited;
    }

    /** In a mixed group, some may lack the gun or technique. It is an error only if it applies to nobody. */
    private static List<Fighter> apply(FieldAssignment assignment, List<Fighter> members) {
        List<Fighter> edited = new ArrayList<>();
        List<UsageException> refusals = new ArrayList<>();
        for (Fighter member : members) {
            try {
                edited.add(member.with(assignment));
            } catch (UsageException refusal) {
                refusals.add(refusal);
                edited.add(member);
            }
        }
        if (refusals.size() == members.size()) {
            throw refusals.get(0);
        }
        return edited;
    }
}
