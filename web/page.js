// A classic script, because browsers refuse modules from file:// addresses, and in syntax that old ones can read.
{
    const lab = document.querySelector('shade-lab');
    // The newest of the features that Shadelab needs.
    const isRecent = 'DecompressionStream' in window && CSS.supports('color', 'color-mix(in srgb, red, blue)');
    const excuse = document.getElementById(location.protocol === 'file:' ? 'from-disk' : isRecent ? '' : 'too-old');
    if (excuse) excuse.hidden = false;
    if (lab && excuse) lab.remove();
    // For an iframe that shows the picture alone.
    if (lab && new URLSearchParams(location.search).has('picture')) lab.removeAttribute('controls');
}
