package aiprof.model.workspace.input;

import aiprof.model.format.xml.XmlDocument;
import aiprof.model.profile.Resource;
import java.util.function.Supplier;

/**
 * One resource of a file, not yet read. A level or an index holds many.
 *
 * @param name what the file calls it; its content may show that its tag is missing
 * @param document its elements, with no roots where they are not known
 * @param outline whether it comes from an index without values
 */
public record UnreadResource(
        String name,
        InstallLocation placement,
        Supplier<Resource> resource,
        Supplier<XmlDocument> document,
        boolean outline) {
    public UnreadResource(
            String name, InstallLocation placement, Supplier<Resource> resource, Supplier<XmlDocument> document) {
        this(name, placement, resource, document, false);
    }
}
