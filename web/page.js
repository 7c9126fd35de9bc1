// A classic script, because browsers refuse modules from file:// addresses.
document.getElementById('from-disk')?.toggleAttribute('hidden', location.protocol !== 'file:');
