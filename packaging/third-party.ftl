aiprof.jar holds the libraries below, in whole or in part, and unchanged. Their sources are on Maven Central under
the coordinates given. The folder licenses/ has the licence and notice files that each one ships, and the texts for
those that ship none. Where aiprof comes with its own Java, the terms for that are in runtime/legal/.
<#list dependencyMap as entry>
<#assign library = entry.getKey()>

${library.groupId}:${library.artifactId}:${library.version}
    ${entry.getValue()?join("; ")}
<#if library.url?has_content>
    ${library.url}
</#if>
</#list>
