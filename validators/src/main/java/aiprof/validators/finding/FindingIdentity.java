package aiprof.validators.finding;

import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Identifies a finding in a way that survives unrelated edits and a change of file format. */
public record FindingIdentity(String rule, String resource, String profile, String field) {
    private static final Pattern POSITION = Pattern.compile("\\[\\d+]");

    public static FindingIdentity of(Finding finding) {
        return new FindingIdentity(finding.rule(), finding.resource(), finding.profile(), finding.field());
    }

    /** This identity without list indices, since inserting an unnamed item renumbers the rest. */
    public FindingIdentity withoutPositions() {
        return new FindingIdentity(
                rule, resource, profile, POSITION.matcher(field).replaceAll("[]"));
    }

    public FindingIdentity inProfile(String other) {
        return new FindingIdentity(rule, resource, other, field);
    }

    /** The element's full path, such as {@code BINACJBOCombat/CMBT Guard/Combat/ShortRange}. */
    public String element() {
        return Stream.of(resource, profile, field)
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining("/"));
    }
}
