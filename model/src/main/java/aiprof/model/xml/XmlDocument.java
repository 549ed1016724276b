package aiprof.model.xml;

import aiprof.model.source.Problem;
import aiprof.model.source.SourceFile;
import aiprof.model.tree.Element;
import java.util.List;

/**
 * The elements of an XML file.
 *
 * @param roots one for a document, any number for a fragment, and none where the file could not be read
 * @param foreign whether it is some other program's XML, which was not read past its first tag
 */
public record XmlDocument(SourceFile file, List<Element> roots, List<Problem> problems, boolean foreign) {}
