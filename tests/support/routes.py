from django.urls import URLResolver


def view_names(resolver, prefix=""):
    """Those of every named route, with their namespaces."""
    names = set()
    for each in resolver.url_patterns:
        if isinstance(each, URLResolver):
            names |= view_names(each, f"{prefix}{each.namespace}:" if each.namespace else prefix)
        elif each.name:
            names.add(prefix + each.name)
    return names
